# What `ouro tournament` makes its page of: the files in src/arena/tournament/page/, and the game as
# one file. Whatever links the site gets them too.
file(GLOB page_parts CONFIGURE_DEPENDS src/arena/tournament/page/*)
add_custom_command(
  OUTPUT ${generated}/tournament/ouro.html
  COMMAND ${CMAKE_COMMAND} -E copy page.html ${PROJECT_BINARY_DIR}/ouro.html ${generated}/tournament
  COMMAND esbuild page.js page.css --bundle --format=esm --log-level=warning --outdir=${generated}/tournament
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/src/arena/tournament/page
  DEPENDS ${page_parts} ${generated}/site.stamp
  COMMENT "Gathering the tournament's page")
ouro_embed(tournament_files ${generated}/tournament "" ${generated}/tournament/ouro.html)
target_link_libraries(site_files PUBLIC tournament_files)
