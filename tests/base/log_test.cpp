#include <wend/base/log.hpp>
#include <wend/base/suggest.hpp>

#include <support/error_of.hpp>

#include <gtest/gtest.h>

namespace wend::test {
namespace {

TEST(Error, SaysAsMuchOfItsPlaceAsIsKnown) {
    EXPECT_STREQ(Error({"a.tmx", 31, 12, "exit"}, "why").what(), "a.tmx:31: object 12 \"exit\": why");
    EXPECT_STREQ(Error("why").what(), "why");
    EXPECT_STREQ(Error("why").placed({"a.lua", 2}).placed({"b.lua"}).what(), "a.lua:2: why");
}

TEST(Log, WritesARepeatedErrorOnceButCountsIt) {
    Log log;
    log.error(Error("why"));
    log.error(Error("why"));
    EXPECT_EQ(log.history().size(), 1U);
    EXPECT_EQ(log.error_count(), 2);
    log.forget_repeats();
    log.warn({"a.lua", 2}, "why");
    log.error(Error("why"));
    EXPECT_EQ(log.history().at(1).to_string(), "a.lua:2: warning: why");
    EXPECT_EQ(log.history().size(), 3U);
}

TEST(Log, KeepsOnlyTheLatestLines) {
    Log log;
    for (std::size_t i = 0; i <= Log::history_size; ++i)
        log.write(LogLevel::print, std::to_string(i));
    EXPECT_EQ(log.history().size(), Log::history_size);
    EXPECT_EQ(log.history().front().text, "1");
}

TEST(Suggest, OffersANearNameOrElseTheChoices) {
    EXPECT_EQ(edit_distance("kitten", "Sitting"), 3U);
    EXPECT_EQ(edit_distance("ab", "ba"), 1U);
    const std::vector<std::string> names = {"plain", "wall"};
    EXPECT_EQ(error_of([&] { fail_unknown("ground", "wal", names); }), "no ground \"wal\"; did you mean \"wall\"?");
    EXPECT_EQ(error_of([&] { fail_unknown("ground", "ice", names); }), "no ground \"ice\"; choose from plain, wall");
}

} // namespace
} // namespace wend::test
