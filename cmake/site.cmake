# The WebAssembly module, and the static site around it.
find_program(CLANG clang REQUIRED)
find_program(WASM_OPT wasm-opt REQUIRED)
set(wasm_stack_bytes 1048576)
set(wasm_flags --target=wasm32 -mbulk-memory -ffreestanding -nostdlib)
set(wasm_includes include src src/wasm/libc tests)
list(TRANSFORM wasm_includes PREPEND -I${PROJECT_SOURCE_DIR}/)

# Compiles C files to WebAssembly objects, and sets `result` to those.
function(ouro_wasm_objects result)
  set(objects "")
  foreach(source ${ARGN})
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(MAKE_C_IDENTIFIER ${name} object)
    set(object ${PROJECT_BINARY_DIR}/wasm/${object}.o)
    # The linker's optimiser may add calls to libc, so libc has to stay out of its reach.
    set(link_time -flto)
    if(name MATCHES "/libc/")
      set(link_time "")
    endif()
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CCACHE} ${CLANG} ${wasm_flags} -std=c11 -Oz -DNDEBUG ${link_time} ${common_flags}
              ${wasm_includes} -fvisibility=hidden -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source}
      DEPFILE ${object}.d
      COMMENT "Compiling ${name} to WebAssembly")
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/wasm)
ouro_sources(pure_sources engine replay pilot base levels play room view wasm/libc)
ouro_wasm_objects(pure_objects ${pure_sources} ${generated}/level_files.c)

# Links C files with the pure folders, and shrinks the result. LINK gives the linker's flags; by
# default the stack comes first, so that an overflow traps.
function(ouro_wasm_module module)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  ouro_wasm_objects(objects ${arg_UNPARSED_ARGUMENTS})
  if(NOT arg_LINK)
    set(arg_LINK --stack-first)
  endif()
  list(TRANSFORM arg_LINK PREPEND -Wl,)
  add_custom_command(
    OUTPUT ${module}
    COMMAND ${CLANG} ${wasm_flags} -flto ${objects} ${pure_objects} -o ${module} ${arg_LINK}
            -Wl,--no-entry,--gc-sections,--strip-debug,-z,stack-size=${wasm_stack_bytes}
    COMMAND ${WASM_OPT} -Oz --converge --low-memory-unused --strip-debug --strip-producers
            --strip-target-features ${module} -o ${module}
    DEPENDS ${objects} ${pure_objects}
    COMMENT "Linking ${module}")
endfunction()

# src/wasm/ makes the game's module, which imports the pilot from pilot.wasm. That works on the game's
# own memory, so pointers pass as they are, and has its stack and constants above the game's.
file(STRINGS src/wasm/pilot_imports.c pilot_calls REGEX "^FROM_PILOT")
string(REGEX MATCHALL "ouro_[a-z_]+" pilot_calls "${pilot_calls}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/wasm/pilot_imports.c)
math(EXPR game_bytes "24 << 20")
list(TRANSFORM pilot_calls PREPEND --wrap= OUTPUT_VARIABLE wrapped)
list(TRANSFORM pilot_calls PREPEND --export= OUTPUT_VARIABLE exported)
ouro_glob(wasm_sources src/wasm/*.c)
set(modules ${PROJECT_BINARY_DIR}/wasm/ouro.wasm ${PROJECT_BINARY_DIR}/wasm/pilot.wasm)
ouro_wasm_module(${PROJECT_BINARY_DIR}/wasm/ouro.wasm ${wasm_sources}
                 LINK ${wrapped} --stack-first --initial-memory=${game_bytes})
ouro_wasm_module(${PROJECT_BINARY_DIR}/wasm/pilot.wasm
                 LINK ${exported} --import-memory --global-base=${game_bytes})

# Each folder in src/wasm/ but libc makes a module of that name.
ouro_glob(module_folders src/wasm/*)
foreach(folder ${module_folders})
  cmake_path(GET folder FILENAME name)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} AND NOT name STREQUAL libc)
    ouro_glob(sources ${folder}/*.c)
    ouro_wasm_module(${PROJECT_BINARY_DIR}/wasm/${name}.wasm ${sources})
    list(APPEND modules ${PROJECT_BINARY_DIR}/wasm/${name}.wasm)
  endif()
endforeach()
add_custom_target(wasm DEPENDS ${modules})

# The site shows the project's source, so it depends on more than web/.
file(GLOB_RECURSE site_inputs CONFIGURE_DEPENDS
     web/* locales/* levels/* include/* src/* docs/* examples/* tools/* cmake/*)
ouro_glob(root_files Makefile CMakeLists.txt package*.json README.md LICENSE)
list(APPEND site_inputs ${root_files})
file(CONFIGURE OUTPUT ${generated}/site.list CONTENT "${site_inputs}")
add_custom_command(
  OUTPUT ${generated}/site.stamp
  COMMAND ${NODE} tools/site/build.js ${PROJECT_BINARY_DIR}
  COMMAND ${CMAKE_COMMAND} -E touch ${generated}/site.stamp
  DEPENDS ${site_inputs} ${generated}/site.list ${modules}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the site")
add_custom_target(site ALL DEPENDS ${generated}/site.stamp)
ouro_embed(site_files ${PROJECT_BINARY_DIR}/web "" ${generated}/site.stamp)
