#include <wend/script/sandbox/source.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace wend::sandbox {
namespace {

using Kind = Token::Kind;

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

Kind kind_of_word(std::string_view word) {
    constexpr std::array<std::string_view, 19> keywords = {
        "and", "break", "do",  "else", "elseif", "end",    "for",  "function", "goto", "if",
        "in",  "local", "not", "or",   "repeat", "return", "then", "until",    "while"};
    if (word == "nil" || word == "true" || word == "false")
        return Kind::constant;
    return std::find(keywords.begin(), keywords.end(), word) == keywords.end() ? Kind::name : Kind::other;
}

/// The size of the `[==[ ... ]==]` that the text starts with, or 0.
std::size_t long_bracket_size(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[')
        return 0;
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    return text.find(closing, second) + closing.size();
}

Token first_token(std::string_view text) {
    const auto at = [text](std::size_t index) { return index < text.size() ? text[index] : '\0'; };
    std::size_t size = 1;
    if (is_digit(at(0)) || (at(0) == '.' && is_digit(at(1)))) {
        const std::string_view exponents = at(1) == 'x' || at(1) == 'X' ? "pP" : "eE";
        while (is_word_letter(at(size)) || at(size) == '.' ||
               ((at(size) == '-' || at(size) == '+') && exponents.find(at(size - 1)) != std::string_view::npos))
            ++size;
        return {Kind::constant, text.substr(0, size)};
    }
    if (is_word_letter(at(0))) {
        while (is_word_letter(at(size)))
            ++size;
        return {kind_of_word(text.substr(0, size)), text.substr(0, size)};
    }
    if (at(0) == '"' || at(0) == '\'') {
        while (size < text.size() && text[size] != text[0])
            size += text[size] == '\\' ? 2 : 1;
        return {Kind::string, text.substr(0, size + 1)};
    }
    if (const std::size_t bracketed = at(0) == '[' ? long_bracket_size(text) : 0; bracketed > 0)
        return {Kind::string, text.substr(0, bracketed)};
    if (text.starts_with("..."))
        return {Kind::constant, text.substr(0, 3)};
    if (text.starts_with("..") || text.starts_with("::") || text.starts_with("=="))
        return {Kind::other, text.substr(0, 2)};
    if (at(0) == '(' || at(0) == '[' || at(0) == '{')
        return {Kind::opening, text.substr(0, 1)};
    return {at(0) == ')' || at(0) == ']' || at(0) == '}' ? Kind::closing : Kind::other, text.substr(0, 1)};
}

bool selects_field(const Token& token) {
    return token.text == "." || token.text == ":";
}

/// The first token of the operand that ends at `last`; 0 for a function's body, which has no power anyway.
std::size_t operand_start(const std::vector<Token>& tokens, std::size_t last) {
    for (std::size_t at = last; tokens[at].kind != Kind::other;) {
        if (tokens[at].kind == Kind::closing)
            at = tokens[at].partner;
        const Token& before = tokens[at - 1];
        const bool may_be_suffix = tokens[at].kind == Kind::opening || tokens[at].kind == Kind::string;
        if (selects_field(before))
            at -= 2;
        else if (may_be_suffix &&
                 (before.kind == Kind::name || before.kind == Kind::closing || before.kind == Kind::string))
            --at;
        else
            return at;
    }
    return 0;
}

/// The last token of the exponent that starts at `at`, with any powers of its own; 0 for a function's body.
std::size_t exponent_end(const std::vector<Token>& tokens, std::size_t at) {
    for (;; at += 2) {
        while (tokens[at].text == "-" || tokens[at].text == "~" || tokens[at].text == "#" || tokens[at].text == "not")
            ++at;
        if (tokens[at].kind == Kind::other)
            return 0;
        const bool takes_suffixes = tokens[at].kind == Kind::name || tokens[at].text == "(";
        if (tokens[at].kind == Kind::opening)
            at = tokens[at].partner;
        while (takes_suffixes) {
            const Token& after = tokens[at + 1];
            if (selects_field(after))
                at += 2;
            else if (after.kind == Kind::opening)
                at = after.partner;
            else if (after.kind == Kind::string)
                ++at;
            else
                break;
        }
        if (tokens[at + 1].text != "^")
            return at;
    }
}

} // namespace

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens(1);
    std::vector<std::size_t> open;
    for (std::size_t at = 0; (at = source.find_first_not_of(" \t\r\n\v\f", at)) != std::string_view::npos;) {
        if (source.substr(at).starts_with("--")) {
            const std::size_t size = long_bracket_size(source.substr(at + 2));
            at = size > 0 ? at + 2 + size : source.find_first_of("\r\n", at);
            continue;
        }
        Token token = first_token(source.substr(at));
        at += token.text.size();
        if (token.kind == Kind::opening) {
            open.push_back(tokens.size());
        } else if (token.kind == Kind::closing) {
            token.partner = open.back();
            tokens[open.back()].partner = tokens.size();
            open.pop_back();
        }
        tokens.push_back(token);
    }
    tokens.emplace_back();
    return tokens;
}

std::string with_portable_powers(std::string_view source) {
    if (source.find('^') == std::string_view::npos)
        return std::string(source);
    const std::vector<Token> tokens = tokens_of(source);
    struct Edit {
        bool opens = false, becomes_comma = false;
        int closes = 0;
    };
    std::vector<Edit> edits(tokens.size());
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (tokens[at].text != "^")
            continue;
        const std::size_t first = operand_start(tokens, at - 1);
        const std::size_t last = exponent_end(tokens, at + 1);
        if (first == 0 || last == 0 || (last == at + 1 && tokens[last].text == "2"))
            continue;
        edits[first].opens = true;
        edits[at].becomes_comma = true;
        ++edits[last].closes;
    }
    std::string result;
    const char* copied = source.data();
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        result.append(copied, tokens[at].text.data());
        copied = tokens[at].text.data() + tokens[at].text.size();
        if (edits[at].opens)
            result += fmt::format("(\"\").{}(", power_field);
        result += edits[at].becomes_comma ? "," : tokens[at].text;
        result.append(static_cast<std::size_t>(edits[at].closes), ')');
        // After a constant, a bracket starts a new statement. After our call it would be another call.
        if (edits[at].closes > 0 && tokens[at + 1].text == "(")
            result += ';';
    }
    return result;
}

int line_that_sets_mode(std::string_view source) {
    if (source.find("__mode") == std::string_view::npos)
        return 0;
    const std::vector<Token> tokens = tokens_of(source);
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (tokens[at].text == "__mode" && tokens[at - 1].text == "." && tokens[at + 1].text == "=")
            return 1 + static_cast<int>(std::count(source.data(), tokens[at].text.data(), '\n'));
    }
    return 0;
}

} // namespace wend::sandbox
