#include <wend/formats/plural_rule.hpp>

#include <wend/base/error.hpp>

#include <array>
#include <charconv>

namespace wend {
namespace {

/// Several times the longest rule of any language. It also bounds the depth of the recursion.
constexpr std::size_t longest_rule = 600;

struct Operator {
    std::string_view text;
    int precedence;
};

// One that begins like another comes before it.
constexpr std::array<Operator, 13> operators = {{{"||", 1},
                                                 {"&&", 2},
                                                 {"==", 3},
                                                 {"!=", 3},
                                                 {"<=", 4},
                                                 {">=", 4},
                                                 {"<", 4},
                                                 {">", 4},
                                                 {"+", 5},
                                                 {"-", 5},
                                                 {"*", 6},
                                                 {"/", 6},
                                                 {"%", 6}}};

std::uint64_t calculate(char operation, std::uint64_t a, std::uint64_t b) {
    switch (operation) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    default:
        return b == 0 ? 0 : operation == '/' ? a / b : a % b;
    }
}

bool holds(std::string_view operation, std::uint64_t a, std::uint64_t b) {
    if (operation == "||" || operation == "&&")
        return operation == "||" ? a != 0 || b != 0 : a != 0 && b != 0;
    if (a == b)
        return operation.ends_with('=') && operation != "!=";
    return operation == "!=" || operation.front() == (a < b ? '<' : '>');
}

} // namespace

class PluralRule::Parser {
public:
    Parser(std::string_view text, std::vector<Term>& into) : rest(text), terms(into) {}

    void parse() {
        choice();
        if (!take("") || !rest.empty())
            fail_wanting("an operator");
    }

private:
    [[noreturn]] void fail_wanting(std::string_view wanted) const {
        fail("the plural rule needs {} {}", wanted,
             rest.empty() ? "at its end" : fmt::format("before \"{}\"", rest.substr(0, 20)));
    }

    bool take(std::string_view token) {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        const bool found = rest.starts_with(token);
        rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    std::size_t add(const Term& term) {
        terms.push_back(term);
        return terms.size() - 1;
    }

    std::size_t choice() {
        const std::size_t condition = chain(1);
        if (!take("?"))
            return condition;
        const std::size_t then = choice();
        if (!take(":"))
            fail_wanting("a colon");
        return add({"?", 0, condition, then, choice()});
    }

    std::size_t chain(int least_precedence) {
        std::size_t left = operand();
        for (std::size_t i = 0; i < operators.size();) {
            const Operator& each = operators[i++];
            if (each.precedence >= least_precedence && take(each.text)) {
                left = add({each.text, 0, left, chain(each.precedence + 1)});
                i = 0;
            }
        }
        return left;
    }

    std::size_t operand() {
        if (take("!"))
            return add({"==", 0, operand(), add({})});
        if (take("n"))
            return add({"n"});
        if (take("(")) {
            const std::size_t inner = choice();
            if (!take(")"))
                fail_wanting("a closing bracket");
            return inner;
        }
        Term number;
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number.number);
        if (error != std::errc())
            fail_wanting("a number or n");
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        return add(number);
    }

    std::string_view rest;
    std::vector<Term>& terms;
};

PluralRule::PluralRule(std::string_view expression) {
    if (expression.size() > longest_rule)
        fail("the plural rule is longer than {} characters", longest_rule);
    Parser(expression, terms).parse();
}

std::uint64_t PluralRule::evaluate(std::size_t index, std::uint64_t n) const {
    const Term& term = terms[index];
    if (term.operation.empty() || term.operation == "n")
        return term.operation.empty() ? term.number : n;
    const std::uint64_t a = evaluate(term.first, n);
    if (term.operation == "?")
        return evaluate(a != 0 ? term.second : term.third, n);
    const std::uint64_t b = evaluate(term.second, n);
    if (term.operation.find_first_of("+-*/%") == 0)
        return calculate(term.operation.front(), a, b);
    return holds(term.operation, a, b) ? 1 : 0;
}

} // namespace wend
