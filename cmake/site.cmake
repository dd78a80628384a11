# The WebAssembly modules, and the static site around them.
find_program(CLANG clang REQUIRED)
find_program(WASM_OPT wasm-opt REQUIRED)
set(wasm_stack_bytes 1048576)
set(wasm_flags --target=wasm32 -mbulk-memory -mnontrapping-fptoint -msign-ext -ffreestanding -nostdlib)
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
    # Small code loads sooner. But the champion loads late, and at -Oz it is four times as slow.
    set(optimise -Oz)
    if(name MATCHES "/champion/sizes/")
      set(optimise -O2)
    endif()
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CCACHE} ${CLANG} ${wasm_flags} -std=c11 ${optimise} -DNDEBUG ${link_time} ${common_flags}
              ${wasm_includes} -fvisibility=hidden -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source}
      DEPFILE ${object}.d
      COMMENT "Compiling ${name} to WebAssembly")
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/wasm/site)
ouro_sources(pure_sources engine text positions replay pilot base levels play room view lab/runner wasm/libc)
ouro_wasm_objects(pure_objects ${pure_sources} ${generated}/level_files.c)

# Links C files with the pure folders. The stack comes first, so that an overflow traps. A module
# that comes out the same keeps its date, so what is made from it is not made again.
# Loop strength reduction is off: it suits a processor's registers, and here only adds bytes.
function(ouro_wasm_module module)
  ouro_wasm_objects(objects ${ARGN})
  add_custom_command(
    OUTPUT ${module}
    COMMAND ${CLANG} ${wasm_flags} -flto ${objects} ${pure_objects} -o ${module}.new
            -Wl,--no-entry,--gc-sections,--stack-first,-z,stack-size=${wasm_stack_bytes}
            -Wl,-mllvm,-disable-lsr
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${module}.new ${module}
    DEPENDS ${objects} ${pure_objects}
    COMMENT "Linking ${module}")
endfunction()

# Links NAME.wasm, and makes a smaller copy for the site.
function(ouro_site_module name)
  ouro_wasm_module(${whole}/${name}.wasm ${ARGN})
  set(passes -Oz)
  if(name STREQUAL ouro) # the first board waits for it, so it is worth rebuilding its loops too
    list(APPEND passes --flatten --rereloop -Oz -Oz)
  endif()
  add_custom_command(
    OUTPUT ${whole}/site/${name}.wasm
    COMMAND ${CMAKE_COMMAND} -E env BINARYEN_CORES=1
            ${WASM_OPT} ${whole}/${name}.wasm -o ${whole}/site/${name}.wasm ${passes} --low-memory-unused
            --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext
            --strip-debug --strip-producers --strip-target-features
    DEPENDS ${whole}/${name}.wasm
    COMMENT "Shrinking ${name}.wasm")
  set(modules ${modules} ${whole}/site/${name}.wasm PARENT_SCOPE)
endfunction()

# src/wasm/ makes the game's module, and each folder in it but libc a module of that name.
ouro_glob(wasm_sources src/wasm/*.c)
# Every module may pass text, write JSON and describe a HUD.
set(bridge_sources src/wasm/bridge.c src/wasm/json.c src/wasm/hud_json.c src/wasm/canvas.c)
list(REMOVE_ITEM wasm_sources ${bridge_sources})
ouro_wasm_objects(bridge_objects ${bridge_sources})
list(APPEND pure_objects ${bridge_objects})
set(whole ${PROJECT_BINARY_DIR}/wasm)
ouro_site_module(ouro ${wasm_sources})
ouro_glob(module_folders src/wasm/*)
foreach(folder ${module_folders})
  cmake_path(GET folder FILENAME name)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} AND NOT name STREQUAL libc)
    ouro_glob(sources ${folder}/*.c)
    ouro_site_module(${name} ${sources})
  endif()
endforeach()
add_custom_target(wasm DEPENDS ${modules})

# The site shows the project's source, so it depends on more than web/.
file(GLOB_RECURSE site_inputs CONFIGURE_DEPENDS
     web/* locales/* levels/* include/* src/* docs/* examples/* tools/* cmake/*)
ouro_glob(root_files Makefile CMakeLists.txt package*.json README.md LICENSE CHANGELOG.md)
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
