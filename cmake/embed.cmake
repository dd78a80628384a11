# Turns folders of files into C tables. See src/base/embedded.h.
find_program(NODE NAMES node nodejs REQUIRED)
set(generated ${PROJECT_BINARY_DIR}/generated)

# Writes generated/<name>.c from the files in `folder` whose names end in `suffix`, whenever one of
# the remaining arguments changes.
function(ouro_embed name folder suffix)
  # Removing a file changes no other file, so the list itself is a dependency.
  file(CONFIGURE OUTPUT ${generated}/${name}.list CONTENT "${ARGN}")
  add_custom_command(
    OUTPUT ${generated}/${name}.c
    COMMAND ${NODE} tools/embed.js ${generated}/${name}.c ${name} ${folder} ${suffix}
    DEPENDS tools/embed.js ${generated}/${name}.list ${ARGN}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Embedding ${name}")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${generated}/${name}.c)
  target_include_directories(${name} PRIVATE src)
endfunction()

file(GLOB_RECURSE levels CONFIGURE_DEPENDS levels/*.txt)
ouro_embed(level_files levels .txt ${levels})

# The journey and the puzzles are one text, which the site serves too. See src/levels/pack.h.
file(GLOB shipped CONFIGURE_DEPENDS levels/journey/*.level levels/puzzles/*/*.level)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shipped})
set(pack "")
foreach(file ${shipped})
  string(REGEX REPLACE ".*/[0-9]+-(.*)[.]level$" "\\1" id ${file})
  if(file MATCHES "/puzzles/[0-9]+-([a-z]+)/[^/]+$")
    string(APPEND id " ${CMAKE_MATCH_1}")
  endif()
  file(READ ${file} text)
  string(APPEND pack "== ${id}\n${text}")
endforeach()
file(CONFIGURE OUTPUT ${generated}/pack/levels.txt CONTENT "@pack@" @ONLY)
ouro_embed(pack_files ${generated}/pack .txt ${generated}/pack/levels.txt)
target_link_libraries(level_files PUBLIC pack_files)

ouro_embed(exercise_files examples/lab catalogue.json examples/lab/catalogue.json)

# The answers and the lesson plans go into the program alone. The site's download has none.
file(GLOB_RECURSE teaching CONFIGURE_DEPENDS teaching/*)
if(teaching)
  ouro_embed(teaching_files teaching "" ${teaching})
else()
  file(MAKE_DIRECTORY ${generated}/teaching)
  ouro_embed(teaching_files ${generated}/teaching "")
endif()

file(GLOB_RECURSE locales CONFIGURE_DEPENDS locales/*.json)
ouro_embed(locale_files locales .json ${locales})
