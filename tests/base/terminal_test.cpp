#include <wend/base/terminal.hpp>

#include <gtest/gtest.h>

namespace wend::test {
namespace {

TEST(Printable, LeavesOrdinaryTextAlone) {
    const std::string text = "a\tb\r\nc\\ é 灯 \U0001F56F\n";
    EXPECT_EQ(printable(text), text);
}

TEST(Printable, SpellsOutControlCharacters) {
    EXPECT_EQ(printable(std::string("\x1b[2J\r\x7f\xc2\x9b\0\xef\xbf\xbf", 12)),
              R"(\u001b[2J\u000d\u007f\u009b\u0000\uffff)");
}

TEST(Printable, SpellsOutWhatIsNotUtf8) {
    EXPECT_EQ(printable("\x9b \xc0\x9b \xed\xa0\x80 \xf4\x90\x80\x80 \xff \xe7\x81"),
              R"(\x9b \xc0\x9b \xed\xa0\x80 \xf4\x90\x80\x80 \xff \xe7\x81)");
}

} // namespace
} // namespace wend::test
