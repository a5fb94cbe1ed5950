// The linker takes this from its library only for a program that defines no extension of its own.

#include <wend/game/extension.hpp>

void wend::extension::extend(Game /*game*/) {}
