# This machine's own compiler. Only glibc is linked dynamically, since SDL loads the system's libraries through it.
set(CMAKE_C_FLAGS_INIT "-O2 -DNDEBUG -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--gc-sections -s")
