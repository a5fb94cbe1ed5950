#include <wend/base/hash.hpp>
#include <wend/base/random.hpp>

#include <gtest/gtest.h>

#include <map>

namespace wend {
namespace {

TEST(Random, IsSplitMix64) {
    Random random;
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, CoversARangeEvenly) {
    Random random;
    std::map<int, int> counts;
    for (int i = 0; i < 5000; ++i)
        ++counts[random.between(-2, 2)];
    EXPECT_EQ(counts.size(), 5U);
    for (int value = -2; value <= 2; ++value)
        EXPECT_NEAR(counts[value], 1000, 100);
    EXPECT_EQ(Random().between<std::uint64_t>(0, UINT64_MAX), Random().next());
}

TEST(Hash, FollowsOrderAndBoundaries) {
    const auto of = [](std::string_view first, std::string_view second) {
        Hash hash;
        hash.add(first);
        hash.add(second);
        return hash.value();
    };
    EXPECT_NE(of("a", "b"), of("b", "a"));
    EXPECT_NE(of("ab", ""), of("a", "b"));
}

} // namespace
} // namespace wend
