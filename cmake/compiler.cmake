# The compiler's settings, and the way that sources are found.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

# Off by default, so that a newer compiler's new warning cannot break somebody else's build.
option(OURO_WERROR "Treat warnings as errors" OFF)

set(common_flags
    -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef
    -Wwrite-strings -Wformat-security
    -ffp-contract=off) # a fused multiply-add would round differently from WebAssembly
if(OURO_WERROR)
  list(APPEND common_flags -Werror)
endif()
add_compile_options(${common_flags})

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
else()
  set(CCACHE "")
endif()

# Sets `result` to the C files in the given folders of src/, at any depth.
function(ouro_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Sets `result` to the files that match the patterns, relative to the project's root.
function(ouro_glob result)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()
