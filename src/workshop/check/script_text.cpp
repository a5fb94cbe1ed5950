#include <wend/workshop/check/script_text.hpp>

#include <wend/script/sandbox/lua.hpp>
#include <wend/script/sandbox/source.hpp>

#include <algorithm>
#include <cctype>
#include <map>
#include <memory>

namespace wend::check {
namespace {

using sandbox::Token;
using Kind = Token::Kind;

/// What a string token stands for. Lua itself reads escapes and long brackets.
std::string string_value(std::string_view token) {
    if (token.front() != '[' && token.find('\\') == std::string_view::npos)
        return std::string(token.substr(1, token.size() - 2));
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    const std::string chunk = "return " + std::string(token);
    luaL_loadbufferx(lua.get(), chunk.data(), chunk.size(), "=string", "t");
    lua_pcall(lua.get(), 0, 1, 0);
    std::size_t size = 0;
    const char* text = lua_tolstring(lua.get(), -1, &size);
    return {text, size};
}

class Reader {
public:
    Reader(ScriptText& into, std::string_view source) : script(into), tokens(sandbox::tokens_of(source)) {
        lines.resize(tokens.size(), 1);
        const char* counted = source.data();
        for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
            lines[at] = lines[at - 1] + static_cast<int>(std::count(counted, tokens[at].text.data(), '\n'));
            counted = tokens[at].text.data();
        }
    }

    void read() {
        for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
            if (tokens[at].kind == Kind::string)
                at = read_literal(at);
            else if (tokens[at].kind == Kind::name)
                read_name(at);
            else
                follow_nesting(tokens[at]);
        }
    }

private:
    /// A bracket or a block that is open.
    struct Nest {
        bool is_table = false;
        std::string key; ///< Of the table's field that is being read.
    };

    [[nodiscard]] bool is(std::size_t at, std::string_view text) const { return tokens[at].text == text; }
    [[nodiscard]] bool in_table() const { return !nests.empty() && nests.back().is_table; }

    [[nodiscard]] KeyPath keys() const {
        KeyPath path;
        for (const Nest& nest : nests) {
            if (!nest.key.empty())
                path.push_back(nest.key);
        }
        return path;
    }

    void follow_nesting(const Token& token) {
        const std::string_view text = token.text;
        if (token.kind == Kind::opening || text == "function" || text == "do" || text == "if" || text == "repeat")
            nests.push_back({text == "{"});
        else if (token.kind == Kind::closing || text == "end" || text == "until")
            nests.pop_back();
        else if ((text == "," || text == ";") && in_table())
            nests.back().key.clear();
    }

    /// The last token of the strings that are joined from here on.
    [[nodiscard]] std::size_t end_of_literal(std::size_t at) const {
        while (is(at + 1, "..") && tokens[at + 2].kind == Kind::string)
            at += 2;
        return at;
    }

    [[nodiscard]] Literal literal_at(std::size_t first) const {
        const std::size_t last = end_of_literal(first);
        Literal literal{"", lines[first], keys()};
        for (std::size_t at = first; at <= last; at += 2)
            literal.text += string_value(tokens[at].text);
        const bool is_formatted = is(last + 1, ")") && is(last + 2, ":") && tokens[first - 2].kind != Kind::name;
        literal.is_whole = !is(first - 1, "..") && !is(last + 1, "..") && !is_formatted;
        return literal;
    }

    std::size_t read_literal(std::size_t at) {
        script.literals.push_back(literal_at(at));
        return end_of_literal(at);
    }

    /// The ranges of tokens between the commas in a pair of brackets.
    [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> parts_in(std::size_t opening) const {
        std::vector<std::pair<std::size_t, std::size_t>> parts;
        std::size_t first = opening + 1;
        for (std::size_t at = first; at <= tokens[opening].partner; ++at) {
            if (tokens[at].kind == Kind::opening) {
                at = tokens[at].partner;
            } else if (is(at, ",") || at == tokens[opening].partner) {
                if (at > first)
                    parts.emplace_back(first, at - 1);
                first = at + 1;
            }
        }
        return parts;
    }

    [[nodiscard]] std::vector<Literal> literals_between(std::size_t first, std::size_t last, bool or_list) const {
        if (tokens[first].kind == Kind::string && end_of_literal(first) == last)
            return {literal_at(first)};
        std::vector<Literal> list;
        if (or_list && is(first, "{") && tokens[first].partner == last) {
            for (const auto& [from, to] : parts_in(first)) {
                for (Literal& each : literals_between(from, to, false))
                    list.push_back(std::move(each));
            }
        }
        return list;
    }

    void read_options(CallSite& call, std::size_t opening) const {
        for (const auto& [from, to] : parts_in(opening)) {
            if (is(from + 1, "="))
                call.options[std::string(tokens[from].text)] = literals_between(from + 2, to, true);
        }
    }

    void note_hook(std::string_view name, int line) {
        if (name.starts_with("on_"))
            script.hooks.emplace(name, line);
    }

    void read_name(std::size_t first) {
        if (is(first - 1, "."))
            return;
        if (in_table() && is(first + 1, "=")) {
            nests.back().key = tokens[first].text;
            if (keys().size() == 1)
                note_hook(nests.back().key, lines[first]);
            return script.fields.push_back({keys(), lines[first]});
        }
        std::string name = (is(first - 1, ":") ? ":" : "") + std::string(tokens[first].text);
        std::size_t next = first + 1;
        for (; is(next, ".") && tokens[next + 1].kind == Kind::name; next += 2)
            name.append(".").append(tokens[next + 1].text);

        CallSite call{name, lines[first]};
        if (is(first - 1, "function") || is(next, "=")) {
            script.defined.insert(name);
            if (const std::size_t mark = name.find_last_of(".:"); mark != std::string::npos)
                note_hook(name.substr(mark + 1), lines[first]);
            return;
        }
        if (is(next, "(")) {
            for (const auto& [from, to] : parts_in(next)) {
                call.arguments.push_back(literals_between(from, to, true));
                if (is(from, "{"))
                    read_options(call, from);
            }
        } else if (tokens[next].kind == Kind::string) {
            call.arguments.push_back({{string_value(tokens[next].text), lines[next], keys(), true}});
        } else if (is(next, "{")) {
            call.arguments.push_back(literals_between(next, tokens[next].partner, true));
            read_options(call, next);
        } else {
            return;
        }
        script.calls.push_back(std::move(call));
    }

    ScriptText& script;
    std::vector<Token> tokens;
    std::vector<int> lines;
    std::vector<Nest> nests;
};

/// How strongly a message points at each name in it. Its suggestion does not count.
std::map<std::string, int, std::less<>> weigh_words(std::string_view message) {
    message = message.substr(0, message.find("; "));
    const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    std::map<std::string, int, std::less<>> weights;
    for (std::size_t at = 0, end = 0; at < message.size(); at = end + 1) {
        if (message[at] == '"') {
            end = std::min(message.find('"', at + 1), message.size());
            weights[std::string(message.substr(at + 1, end - at - 1))] = 3;
            continue;
        }
        for (end = at; end < message.size() && is_letter(message[end]);)
            ++end;
        weights.emplace(message.substr(at, end - at), at == 0 ? 2 : 1);
    }
    weights.erase("");
    return weights;
}

} // namespace

const Literal* CallSite::literal(std::size_t argument) const {
    return argument < arguments.size() && arguments[argument].size() == 1 ? arguments[argument].data() : nullptr;
}

Mention ScriptText::subject_of(std::string_view message) const {
    const auto weights = weigh_words(message);
    const auto weight_of = [&](const std::string& word) { return weights.contains(word) ? weights.at(word) : 0; };
    Mention best;
    int best_weight = 0;
    const auto consider = [&](const KeyPath& keys, int line, int weight) {
        for (const std::string& key : keys)
            weight += weight_of(key);
        if (weight > best_weight) {
            best = {keys, line};
            best_weight = weight;
        }
    };
    for (const Mention& field : fields) {
        if (weight_of(field.keys.back()) > 0)
            consider(field.keys, field.line, 0);
    }
    for (const Literal& literal : literals) {
        const bool is_named_file = literal.text.find('.') != std::string::npos && message.starts_with(literal.text);
        if (weight_of(literal.text) == 3 || is_named_file)
            consider(literal.keys, literal.line, is_named_file ? 100 : 3);
    }
    return best;
}

ScriptText read_script_text(std::string path, std::string_view source) {
    ScriptText script{std::move(path)};
    if (source.starts_with('#'))
        source.remove_prefix(std::min(source.find_first_of("\r\n"), source.size()));
    Reader(script, source).read();
    return script;
}

} // namespace wend::check
