# On the host this builds `solve`. With microbit/cortex-m0.cmake it builds `crossword.elf`.
cmake_minimum_required(VERSION 3.20)
project(lexitile_examples LANGUAGES C)

set(LEXITILE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/.." CACHE PATH "The folder core/capi")
add_subdirectory("${LEXITILE_DIR}" lexitile)

if(CMAKE_CROSSCOMPILING)
    add_executable(crossword.elf microbit/crossword.c microbit/board.c microbit/start.c)
    target_link_libraries(crossword.elf PRIVATE lexitile::lexitile gcc)
    target_link_options(crossword.elf PRIVATE "-T${CMAKE_CURRENT_SOURCE_DIR}/microbit/microbit.ld")
else()
    add_executable(solve solve.c)
    target_link_libraries(solve PRIVATE lexitile::lexitile)
endif()
