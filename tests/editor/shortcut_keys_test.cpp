#include <wend/editor/tools/shortcut_keys.hpp>

#include <gtest/gtest.h>

namespace wend::editor {
namespace {

TEST(ShortcutKeys, AKeyIsItsLabelUnlessTheLayoutLacksTheAmericanOne) {
    const auto latin = [](int key) { return key >= 'a' && key <= 'z'; };
    const auto no_letters = [](int key) { return key < 'a'; };
    EXPECT_EQ(shortcut_key(U'т', 'n', no_letters), 'n') << "Russian";
    EXPECT_EQ(shortcut_key('/', 'q', no_letters), 'q') << "Hebrew";
    EXPECT_EQ(shortcut_key('z', 'w', latin), 'z') << "AZERTY";
    EXPECT_EQ(shortcut_key(U'à', '0', latin), '0') << "AZERTY";
    EXPECT_EQ(shortcut_key('\'', 'q', latin), '\'') << "Dvorak";
    EXPECT_EQ(shortcut_key('z', '/', latin), 'z') << "Dvorak";
    EXPECT_EQ(shortcut_key('-', '/', latin), '-') << "German";
}

} // namespace
} // namespace wend::editor
