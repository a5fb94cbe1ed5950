# SH4, the Dreamcast's CPU, under Linux. Debian's compiler for it miscompiles plain loops, so this shows only that the
# engine compiles and links.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR sh4)
set(CMAKE_C_COMPILER sh4-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER sh4-linux-gnu-g++)
set(CMAKE_C_FLAGS_INIT "-O0 -DNDEBUG")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
