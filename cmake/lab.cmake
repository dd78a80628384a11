# The lab: what its compiler links a student's code with, its workers, and the compiler's package.

# The browser must not spend time optimising these again, so unlike the site's they are plain objects.
ouro_sources(lab_sources lab/sandbox)
list(APPEND lab_sources ${pure_sources} ${generated}/level_files.c ${bridge_sources}
     src/wasm/lab/game.c src/lab/kit/bot_view.c)
list(FILTER lab_sources EXCLUDE REGEX
     "src/(room|wasm/libc|play/(links|records|session|study/recording|tournament)|view/(app_hud|glyphs|cells))")
# The HUD can name a daily game.
list(APPEND lab_sources src/play/records/daily.c)
set(lab_objects "")
foreach(source ${lab_sources})
  cmake_path(ABSOLUTE_PATH source)
  string(REPLACE ${PROJECT_BINARY_DIR}/ "" name ${source})
  string(REPLACE ${PROJECT_SOURCE_DIR}/ "" name ${name})
  set(object ${PROJECT_BINARY_DIR}/lab/${name}.o)
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CCACHE} ${CLANG} ${wasm_flags} -std=c11 -Os -DNDEBUG ${common_flags} ${wasm_includes}
            -fvisibility=hidden -MD -MF ${object}.d -c ${source} -o ${object}
    DEPENDS ${source}
    DEPFILE ${object}.d
    COMMENT "Compiling ${name} for the lab")
  list(APPEND lab_objects ${object})
endforeach()

# The site's build copies whatever lies beside its modules.
set(lab_folder ${whole}/site/lab)
file(GLOB_RECURSE lab_inputs CONFIGURE_DEPENDS
     web/lab/*.js web/js/*.js tools/lab/* examples/lab/* include/* src/engine/* src/lab/kit/* src/lab/terminal/*)
add_custom_command(
  OUTPUT ${lab_folder}/objects.json
  COMMAND ${NODE} tools/lab/parts.js ${lab_folder} ${PROJECT_BINARY_DIR}/lab ${lab_objects}
  DEPENDS ${lab_objects} ${lab_inputs} package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Gathering the lab's parts")
add_custom_command(OUTPUT ${generated}/site.stamp APPEND DEPENDS ${lab_folder}/objects.json)

# src/server/http/compiler.c looks for it here, as it does under the prefix of an installed program.
set(compiler_folder ${PROJECT_BINARY_DIR}/share/ouro/compiler)
add_custom_command(
  OUTPUT ${compiler_folder}/NOTICE.txt
  COMMAND ${NODE} tools/lab/compiler.js ${compiler_folder}
  DEPENDS tools/lab/compiler.js package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Packing the lab's compiler")
add_custom_target(compiler ALL DEPENDS ${compiler_folder}/NOTICE.txt)
add_dependencies(ouro compiler)
