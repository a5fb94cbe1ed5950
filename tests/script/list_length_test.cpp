#include "sandbox_fixture.hpp"

namespace wend::test {
namespace {

/// Writes at random to lists that have other keys too, and prints a sum of their lengths. It calls the global
/// `disturb(list)` between writes.
constexpr std::string_view churn = R"(
  local state = 1
  local function pick(count)
    state = state * 6364136223846793005 + 1442695040888963407
    return (state >> 33) % count + 1
  end
  local sum = 0
  for round = 1, 300 do
    local list, keys = {}, {}
    for step = 1, 60 do
      local slot = pick(12)
      if keys[slot] then
        list[keys[slot]], keys[slot] = nil, nil
      else
        keys[slot] = slot % 3 == 0 and {} or slot % 3 == 1 and function() return step end or "key" .. step
        list[keys[slot]] = true
      end
      list[pick(16)] = pick(10) <= 7 and step or nil
      disturb(list)
    end
    sum = sum + #list * round
  end
  print(sum))";
constexpr std::string_view churned = "220972";

std::string churn_with(std::string_view disturbance) {
    Sandboxed box;
    lua_register(box.sandbox.state(), "collect", [](lua_State* lua) {
        lua_gc(lua, LUA_GCCOLLECT);
        return 0;
    });
    return box.run(fmt::format("local kept = {{}} function disturb(list) {} end {}", disturbance, churn));
}

TEST(ListLength, DoesNotFollowTheAddressesOfKeys) {
    for (const int every : {1, 2, 3, 5, 7}) {
        const std::string litter =
            fmt::format("n = (n or 0) + 1 if n % {} == 0 then kept[n] = {{ function() return n end }} end", every);
        EXPECT_EQ(churn_with(litter), churned) << every;
    }
}

TEST(ListLength, DoesNotFollowTheCollector) {
    EXPECT_EQ(churn_with(""), churned);
    EXPECT_EQ(churn_with("collect()"), churned);
}

TEST(ListLength, DoesNotFollowRehashing) {
    EXPECT_EQ(churn_with("for i = 1, 9 do list[-i] = true end for i = 1, 9 do list[-i] = nil end"), churned);
}

TEST(ListLength, IsNotChangedByAskingForIt) {
    EXPECT_EQ(churn_with("local _ = #list"), churned);
}

TEST(ListLength, ReachesTheLastItemOfAConstructorOrAPack) {
    EXPECT_EQ(run(R"(
      local function count(...) return select("#", table.unpack({ ... })) end
      print(#{ 1, nil, 3 }, #{ nil, 2 }, #{ 1, nil, 3, nil }, #{ nil }, count(1, nil, nil, 4), #{ [3] = 3, 1, 2 })
      print(#table.pack(nil, nil, 3), #table.pack(1, nil, 3, nil), table.pack(1, nil, 3)[2]))"),
              "3\t2\t3\t0\t4\t3\n3\t3\tnil");
}

TEST(ListLength, MovesOnlyWithWritesAtTheEnd) {
    EXPECT_EQ(run(R"(
      local list, lengths = { 1, 2 }, {}
      local function set(place, value) list[place] = value lengths[#lengths + 1] = #list end
      set(4, 4) set(5, 5) set(3, 3) set(4, nil) set(3, nil) set(5, nil) set(4, 4)
      print(table.concat(lengths, " ")))"),
              "2 2 5 5 5 2 2");
}

TEST(ListLength, GrowsByEveryKindOfWrite) {
    EXPECT_EQ(run(R"(
      local list = {}
      list[1] = 1
      list[2.0] = 2
      rawset(list, 3, 3)
      rawset(list, 4.0, 4)
      table.insert(list, 5)
      setmetatable({}, { __newindex = list })[6] = 6
      table.move({ 7 }, 1, 1, 7, list)
      list[8.5], list["8"], list[8 + (1 << 32)] = 0, 0, 0
      print(#list, rawlen(list)))"),
              "7\t7");
}

TEST(ListLength, AgreesWithAModelOfItsRule) {
    EXPECT_EQ(run(R"(
      for _ = 1, 200 do
        local list, length = {}, 0
        for step = 1, 200 do
          local place, value = math.random(12), math.random(2) == 1 or nil
          list[place] = value
          while list[length + 1] do length = length + 1 end
          while length > 0 and not list[length] do length = length - 1 end
          if step % 7 == 0 then assert(#list == length) end
        end
      end
      print "agrees")"),
              "agrees");
}

} // namespace
} // namespace wend::test
