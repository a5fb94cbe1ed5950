sdl_with_own_config(
    */windows/*.c audio/directsound/*.c audio/wasapi/*.c audio/winmm/*.c joystick/hidapi/*.c joystick/virtual/*.c
    render/direct3d*/*.c render/opengl/*.c sensor/dummy/*.c thread/generic/SDL_syscond.c)
# SDL includes this file by itself.
set_source_files_properties("${SOURCES}/libsdl2/src/hidapi/windows/hid.c" PROPERTIES HEADER_FILE_ONLY ON)
target_compile_definitions(SDL2 PRIVATE HAVE_LIBC SDL_VIDEO_RENDER_D3D12=0 SDL_VIDEO_RENDER_OGL_ES2=0)
# mingw-w64 claims Windows 10's SDK but lacks its header for pads, so SDL is told of Windows 8.1's.
target_compile_definitions(SDL2 PRIVATE _INC_WINSDKVER _WIN32_MAXVER=0x0603)
set(sdl_needs -limm32 -lsetupapi -lversion -lwinmm)
