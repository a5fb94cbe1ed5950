#include <wend/cli/describe.hpp>

#include <wend/base/version.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace wend {
namespace {

std::string substituted(std::string_view text, const std::map<char, std::string_view>& replacements) {
    std::string result;
    for (const char& letter : text)
        result += replacements.contains(letter) ? replacements.at(letter) : std::string_view(&letter, 1);
    return result;
}

bool names_path(std::string_view value) {
    return value == "GAME" || value == "MAP" || value == "FILE" || value == "PNG" || value == "SVG";
}

/// "linux web" for "linux|web". Capitals stand for something else, and give "".
std::string choices_in(std::string_view value) {
    return !value.empty() && value[0] >= 'a' && value[0] <= 'z' ? substituted(value, {{'|', " "}}) : "";
}

std::string in_roff(std::string_view text) {
    return "\\&" + substituted(text, {{'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}});
}

std::string in_roff(const DescribedArgument& argument) {
    const std::string flags = in_roff(fmt::to_string(fmt::join(argument.flags, ", ")));
    const bool has_both = !argument.flags.empty() && !argument.value.empty();
    return fmt::format("\\fB{}\\fR{}\\fI{}\\fR", flags, has_both ? " " : "", in_roff(argument.value));
}

DescribedArgument in_short(DescribedArgument argument) {
    argument.flags.resize(std::min<std::size_t>(argument.flags.size(), 1));
    return argument;
}

std::string bash_action(std::string_view value) {
    if (const std::string choices = choices_in(value); !choices.empty())
        return fmt::format("words='{}'", choices);
    return value == "DIR" ? "compopt -o dirnames" : names_path(value) ? "compopt -o default" : ":";
}

std::string zsh_action(std::string_view value) {
    if (const std::string choices = choices_in(value); !choices.empty())
        return fmt::format("({})", choices);
    return value == "DIR" ? "_files -/" : names_path(value) ? "_files" : " ";
}

std::string in_zsh(std::string_view text) {
    return substituted(text, {{'\'', "'\\''"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
}

} // namespace

std::string manual_page(const std::vector<DescribedCommand>& commands) {
    std::string page = fmt::format(R"(.TH WEND 1 "" "Wend {}"
.SH NAME
wend \- make and play top-down action RPGs
.SH SYNOPSIS
.B wend
.I COMMAND
.RI [ ARGUMENT ...]
.br
.B wend \-\-help
|
.B \-\-version
.SH DESCRIPTION
A game is a folder with a game.lua, maps from Tiled or LDtk, and Lua scripts.
.B wend new
makes one to start from.
.SH COMMANDS
)",
                                   engine_version());
    for (const DescribedCommand& command : commands) {
        std::string usage, details;
        for (const DescribedArgument& each : command.arguments) {
            if (each.is_required || each.flags.empty())
                usage += each.is_required ? ' ' + in_roff(in_short(each)) : fmt::format(" [{}]", in_roff(each));
            details += fmt::format(".TP\n{}\n{}.\n", in_roff(each), in_roff(each.description));
        }
        page += fmt::format(".SS\nwend {}{}\n{}.\n{}", command.name, usage, in_roff(command.description), details);
    }
    return page + R"(.SH EXIT STATUS
0 where all is well, 1 where the game, a map or a save is at fault, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B WEND_RUNTIMES
Where
.B wend pack
first looks for a runtime; by default wend/runtimes in $XDG_CACHE_HOME or \(ti/.cache.
.SH SEE ALSO
The manual and the sample game, in share/doc/wend where Wend is installed.
)";
}

std::string bash_completion(const std::vector<DescribedCommand>& commands) {
    std::string names, after_flags, flags, places;
    for (const DescribedCommand& command : commands) {
        names += command.name + ' ';
        std::string all;
        for (const DescribedArgument& each : command.arguments) {
            if (each.flags.empty())
                places += fmt::format("    {}:*) {} ;;\n", command.name, bash_action(each.value));
            for (const std::string& flag : each.flags) {
                all += flag + ' ';
                if (!each.value.empty())
                    after_flags += fmt::format("    {}:{}:*) {} ;;\n", command.name, flag, bash_action(each.value));
            }
        }
        flags += fmt::format("    {}:*:-*) words='{}--help' ;;\n", command.name, all);
    }
    return fmt::format(R"sh(# shellcheck shell=bash disable=SC2207
_wend() {{
    local words=''
    case $( ((COMP_CWORD > 1)) && echo "${{COMP_WORDS[1]}}"):$3:$2 in
    :*) words='{}--help --version' ;;
{}{}{}    esac
    COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -F _wend wend
)sh",
                       names, after_flags, flags, places);
}

std::string zsh_completion(const std::vector<DescribedCommand>& commands) {
    std::string names, cases;
    for (const DescribedCommand& command : commands) {
        names += fmt::format("    '{}:{}'\n", command.name, in_zsh(command.description));
        cases += fmt::format("{})\n    _arguments '--help[Show the arguments]'", command.name);
        for (const DescribedArgument& each : command.arguments) {
            const std::string value =
                each.value.empty() ? "" : fmt::format(":{}:{}", each.value, zsh_action(each.value));
            if (each.flags.empty())
                cases += fmt::format(" \\\n        '{}'", value);
            for (const std::string& flag : each.flags)
                cases += fmt::format(" \\\n        '{}[{}]{}'", flag, in_zsh(each.description), value);
        }
        cases += " ;;\n";
    }
    return fmt::format(R"(#compdef wend
local -a wend_commands=(
{})
if ((CURRENT == 2)); then
    _describe command wend_commands || compadd -- --help --version
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       names, cases);
}

} // namespace wend
