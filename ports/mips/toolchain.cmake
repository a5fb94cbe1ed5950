# 32-bit little-endian MIPS, the PSP's family of CPU, under Linux. It is static, so qemu-mipsel runs it as it is.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR mipsel)
set(CMAKE_C_COMPILER mipsel-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER mipsel-linux-gnu-g++)
# With `char` unsigned, as it is on ARM, one more difference between machines is put to the test.
set(CMAKE_C_FLAGS_INIT "-O1 -DNDEBUG -funsigned-char")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
