sdl_with_own_config(
    */emscripten/*.c haptic/dummy/*.c loadso/dlopen/*.c render/opengles2/*.c sensor/dummy/*.c thread/generic/*.c
    timer/unix/*.c)
# SDL's blitters let pointers wrap round.
target_compile_options(SDL2 PRIVATE -fwrapv-pointer)
