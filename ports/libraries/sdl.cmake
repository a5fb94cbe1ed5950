# SDL2, SDL2_image and SDL2_mixer. Images and sound are decoded by the code that comes with them, and no other library.

# sdl_with_own_config(PATTERN...) builds SDL for a system that it has a ready SDL_config.h for, from the files that every
# system needs and those named, which are relative to its src/.
function(sdl_with_own_config)
    set(files *.c atomic/*.c audio/*.c cpuinfo/*.c dynapi/*.c events/*.c file/*.c haptic/*.c hidapi/*.c joystick/*.c
              libm/*.c locale/*.c misc/*.c power/*.c render/*.c render/software/*.c sensor/*.c stdlib/*.c thread/*.c
              timer/*.c video/*.c video/yuv2rgb/*.c audio/disk/*.c audio/dummy/*.c video/dummy/*.c ${ARGN})
    library(SDL2 libsdl2/src SOURCES ${files} HEADERS ../include/*.h INCLUDES ../include video/khronos)
endfunction()

# A port's file makes the target SDL2, installs it and its headers, and lists in `sdl_needs` what it is linked with.
include("${WEND_PORT}/sdl.cmake")
for_pkg_config(sdl2 -lSDL2 ${sdl_needs})

library(SDL2_image libsdl2-image SOURCES IMG*.c HEADERS SDL_image.h
        DEFINITIONS USE_STBIMAGE LOAD_PNG LOAD_JPG LOAD_BMP LOAD_GIF SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(SDL2_image PRIVATE SDL2)
for_pkg_config(SDL2_image -lSDL2_image -lSDL2 ${sdl_needs})

library(SDL2_mixer libsdl2-mixer
        SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_ogg_stb.c src/codecs/music_wav.c
        HEADERS include/SDL_mixer.h
        INCLUDES include src src/codecs
        DEFINITIONS MUSIC_WAV MUSIC_OGG OGG_USE_STB)
target_link_libraries(SDL2_mixer PRIVATE SDL2)
for_pkg_config(SDL2_mixer -lSDL2_mixer -lSDL2 ${sdl_needs})
