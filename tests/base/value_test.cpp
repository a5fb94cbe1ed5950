#include <wend/base/color.hpp>
#include <wend/base/value.hpp>

#include <support/error_of.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace wend::test {
namespace {

using List = Value::List;
using Table = Value::Table;

TEST(Value, ChangingACopyLeavesTheOriginal) {
    const Value original = Table{{"inner", Table{{"a", 1}}}};
    Value copy = original;
    copy.merge(Table{{"inner", Table{{"a", 2}}}});
    EXPECT_EQ(original["inner"]["a"], Value(1));
    EXPECT_EQ(copy["inner"]["a"], Value(2));
    copy.set("inner", {});
    EXPECT_TRUE(copy.as_table().empty());
}

TEST(Value, MergesTablesAndReplacesLists) {
    Value value = Table{{"box", Table{{"x", 1}, {"y", 2}}}, {"tags", List{"a", "b"}}};
    value.merge(Table{{"box", Table{{"y", 3}}}, {"tags", List{"c"}}});
    EXPECT_EQ(value, Value(Table{{"box", Table{{"x", 1}, {"y", 3}}}, {"tags", List{"c"}}}));
}

TEST(Value, SaysWhatWasWantedAndWhatCame) {
    EXPECT_EQ(Value(3.0).as_integer(), 3);
    EXPECT_EQ(error_of([] { return Value(1.5).as_integer("floor"); }), "floor must be a whole number, got 1.5");
    EXPECT_EQ(error_of([] { return Value("x").as_number("speed"); }), "speed must be a number, got \"x\"");
    EXPECT_EQ(error_of([] { return Value(std::nan("")).as_number("x", 0, 1); }), "x must be from 0 to 1, got nan");
    EXPECT_EQ(error_of([] {
                  refuse_unknown_keys(Table{{"titel", 1}}, "setting", {"title"});
              }),
              "no setting \"titel\"; did you mean \"title\"?");
}

TEST(Value, AnEmptyListPassesForATable) {
    EXPECT_TRUE(Value(List{}).as_table().empty());
    EXPECT_TRUE(Value(Table{}).as_list().empty());
    EXPECT_THROW((void)Value(List{1}).as_table(), Error);
}

TEST(Color, ReadsWhatItWritesAndNothingElse) {
    for (const char* text : {"#102030", "#a0b0c080"})
        EXPECT_EQ(Color::parse(text).value().to_string(), text);
    for (const char* text : {"", "102030", "#123", "#10203g", "#-10203"})
        EXPECT_FALSE(Color::parse(text)) << text;
    EXPECT_EQ((Color{1, 2, 3, 4} * Color{}), (Color{1, 2, 3, 4}));
}

} // namespace
} // namespace wend::test
