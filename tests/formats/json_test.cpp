#include <wend/formats/json.hpp>

#include <wend/base/random.hpp>

#include <support/error_of.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>

namespace wend {
namespace {

using test::error_of;
using testing::StartsWith;

TEST(Json, NumbersReadBackExactly) {
    EXPECT_EQ(to_json(parse_json("[1.0, 1, -9223372036854775808, 9223372036854775807]", {})),
              "[1.0,1,-9223372036854775808,9223372036854775807]");
    Random random{1};
    for (int count = 0; count < 1000; ++count) {
        const double number = std::bit_cast<double>(random.next());
        const Value both = Value::List{static_cast<std::int64_t>(random.next()), std::isfinite(number) ? number : 0.5};
        ASSERT_EQ(parse_json(to_json(both), {}), both);
    }
}

TEST(Json, TextStaysTextAndBadBytesAreReplaced) {
    EXPECT_EQ(to_json(Value::Table{{"a\"", "é\n\xff"}}, 1), "{\n \"a\\\"\": \"é\\n\uFFFD\"\n}");
    EXPECT_THAT(error_of([] { return parse_json("\"\xff\"", {"a.json"}); }), StartsWith("a.json:1: bad JSON"));
}

TEST(Json, ASyntaxErrorHasItsLine) {
    EXPECT_THAT(error_of([] { return parse_json("{\n\"a\": 1,\n}", {"a.json"}); }), StartsWith("a.json:3: bad JSON"));
    EXPECT_EQ(error_of([] { return parse_json("[\n1,", {"a.txt", 10}); }), "a.txt:11: the JSON is cut short");
}

TEST(Json, RefusesDeepNestingAndWhatItCannotHold) {
    EXPECT_THAT(error_of([] { return parse_json(std::string(1'000'000, '['), {"a"}); }),
                StartsWith("a:1: nested too deeply"));
    EXPECT_EQ(error_of([] { return to_json(std::nan("")); }), "cannot write nan as JSON");
}

} // namespace
} // namespace wend
