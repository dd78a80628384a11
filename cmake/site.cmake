# The WebAssembly module, and the static site around it.
find_program(CLANG clang REQUIRED)
set(wasm_stack_bytes 1048576)
set(wasm_flags --target=wasm32 -mbulk-memory -ffreestanding -nostdlib)
set(wasm_includes include src src/wasm/libc tests)
list(TRANSFORM wasm_includes PREPEND -I${PROJECT_SOURCE_DIR}/)

# What a first game of Classic never runs. tools/site/split.js moves it from ouro.wasm to later.wasm.
set(later_sources
    src/pilot/ src/levels/ src/room/
    src/engine/twists/ src/engine/twisted/meals src/engine/twisted/moves src/engine/twisted/pieces
    src/engine/twisted/places src/engine/twisted/pushes src/engine/twisted/step src/engine/text/
    src/engine/modes/duel src/engine/modes/melee src/engine/modes/reverse src/engine/melee/
    src/engine/board/hunters
    src/play/game/ghost src/play/game/viewer src/play/links/read src/play/options/menu
    src/play/options/mazes .*generated/level_files
    src/play/options/mix src/play/records/listing src/play/records/shelf_levels
    src/play/session/levels src/view/hud/level src/view/hud/match src/view/hud/race
    src/view/pictures src/view/previews src/view/shapes/drawings src/view/shapes/night src/view/shapes/pixel_snake
    src/view/shapes/signs src/view/shapes/sprites src/view/staging/hunters src/view/staging/pieces
    src/wasm/names src/wasm/samples)
list(JOIN later_sources | later_pattern)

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
    elseif(name MATCHES "^(${later_pattern})")
      # Nor may it mix these into the rest. The split knows them by their objects' names.
      set(link_time "")
      string(REGEX REPLACE "o$" later.o object ${object})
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

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/wasm/site)
ouro_sources(pure_sources engine replay pilot base levels play room view lab/runner wasm/libc)
ouro_wasm_objects(pure_objects ${pure_sources} ${generated}/level_files.c)

# Links C files with the pure folders. The stack comes first, so that an overflow traps.
# -O0 leaves each file's strings with that file, for tools/site/constants.js.
function(ouro_wasm_module module)
  ouro_wasm_objects(objects ${ARGN})
  add_custom_command(
    OUTPUT ${module}
    BYPRODUCTS ${module}.map
    COMMAND ${CLANG} ${wasm_flags} -flto ${objects} ${pure_objects} -o ${module}
            -Wl,--no-entry,--gc-sections,-O0,-Map=${module}.map,--stack-first
            -Wl,-z,stack-size=${wasm_stack_bytes}
    DEPENDS ${objects} ${pure_objects}
    COMMENT "Linking ${module}")
endfunction()

# src/wasm/ makes the game's module, and each folder in it but libc a module of that name.
ouro_glob(wasm_sources src/wasm/*.c)
set(bridge_sources src/wasm/bridge.c src/wasm/json.c) # every module may pass text and write JSON
list(REMOVE_ITEM wasm_sources ${bridge_sources})
ouro_wasm_objects(bridge_objects ${bridge_sources})
list(APPEND pure_objects ${bridge_objects})
set(whole ${PROJECT_BINARY_DIR}/wasm)
set(modules ${whole}/ouro.wasm)
ouro_wasm_module(${modules} ${wasm_sources})
ouro_glob(module_folders src/wasm/*)
foreach(folder ${module_folders})
  cmake_path(GET folder FILENAME name)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} AND NOT name STREQUAL libc)
    ouro_glob(sources ${folder}/*.c)
    ouro_wasm_module(${whole}/${name}.wasm ${sources})
    add_custom_command(
      OUTPUT ${whole}/site/${name}.wasm
      COMMAND ${NODE} tools/site/shrink.js ${whole}/${name}.wasm ${whole}/site/${name}.wasm
      DEPENDS ${whole}/${name}.wasm tools/site/files.js
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
      COMMENT "Shrinking ${name}.wasm")
    list(APPEND modules ${whole}/site/${name}.wasm)
  endif()
endforeach()

# The site gets the game's module in two parts.
set(shipped ${whole}/site/ouro.wasm ${whole}/site/later.wasm)
add_custom_command(
  OUTPUT ${shipped}
  COMMAND ${NODE} tools/site/split.js ${whole}/ouro.wasm ${shipped}
  DEPENDS ${whole}/ouro.wasm tools/site/split.js tools/site/constants.js tools/site/files.js
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Splitting the game's module")
list(APPEND modules ${shipped})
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
