# SDL's own build finds the names of the libraries to load when it runs: X11 or Wayland, ALSA or PulseAudio, and udev.
foreach(part SHARED TEST ARTS DIRECTFB ESD FUSIONSOUND HIDAPI_LIBUSB JACK KMSDRM LIBSAMPLERATE NAS OSS PIPEWIRE RPI SNDIO
             VIVANTE VULKAN WAYLAND_QT_TOUCH CCACHE)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL_STATIC ON CACHE BOOL "")
set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
add_subdirectory("${SOURCES}/libsdl2" sdl)
add_library(SDL2 ALIAS SDL2-static)

install(TARGETS SDL2-static ARCHIVE DESTINATION lib)
install(DIRECTORY "${PROJECT_BINARY_DIR}/sdl/include/" "${PROJECT_BINARY_DIR}/sdl/include-config-runtime/"
        DESTINATION include)
set(sdl_needs -pthread)
