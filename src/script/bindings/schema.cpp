#include <wend/script/bindings/bindings.hpp>

namespace wend {

void bind_schema(Scripts& scripts) {
    Api& api = scripts.api;
    api.function("wend._names(thing: string, tables: function)",
                 "Says which names a kind of thing has: the keys, or list items, of up to two tables.",
                 [&](Call& call) { scripts.validator.names[call.text(1)] = call.value(2); });
    api.function("wend._rule(type: string, rule: fun(value: any): any)",
                 "Adds what annotations cannot say of a type. The function returns what is wrong, if anything is.",
                 [&](Call& call) { scripts.validator.rules[call.text(1)] = call.value(2); });
    api.function("wend._validate(value: any, type: string, name: string): any",
                 "Raises an error for the first mistake in a value, whose type is written as in an annotation.",
                 [&](Call& call) {
                     scripts.validator.walk(call.value(1), scripts.api.types.of(call.text(2)), call.text(3), {});
                 });
    api.function("wend._mistake(value: any, type: string, name: string): string?", "Gives that mistake instead.",
                 [&](Call& call) {
                     Value first;
                     scripts.validator.walk(
                         call.value(1), scripts.api.types.of(call.text(2)), call.text(3),
                         {.report = [&](const std::string& message) { first = first.or_else(message); }});
                     call.give(first);
                 });
}

} // namespace wend
