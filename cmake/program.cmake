# The `ouro` executable, and a second copy under the sanitizers for the tests.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(GIF REQUIRED)
pkg_check_modules(packages REQUIRED IMPORTED_TARGET
                  ncursesw libmicrohttpd sqlite3 libsodium jansson zlib libutf8proc libqrencode nettle gnutls)
find_library(WSLAY wslay REQUIRED)
find_library(CSV csv REQUIRED)

add_library(dependencies INTERFACE)
target_include_directories(dependencies INTERFACE include src)
target_compile_definitions(dependencies INTERFACE _GNU_SOURCE)
target_link_libraries(dependencies INTERFACE level_files locale_files exercise_files teaching_files
                      PkgConfig::packages ${WSLAY} ${CSV} GIF::GIF Threads::Threads m)

# Each file in src/cli/commands/ defines the subcommand that it is named after.
ouro_glob(command_files src/cli/commands/*.c)
foreach(file ${command_files})
  cmake_path(GET file STEM name)
  string(APPEND command_declarations "extern const Command command_${name};\n")
  string(APPEND command_addresses "&command_${name}, ")
endforeach()
configure_file(cmake/commands.c.in ${generated}/commands.c)

ouro_sources(shared_sources base levels play room view lab/runner)
ouro_sources(edge_sources os cli term server arena)
list(FILTER edge_sources EXCLUDE REGEX "/src/cli/main.c$")
set(program_sources ${shared_sources} ${edge_sources} ${generated}/commands.c)

add_library(program STATIC ${program_sources})
target_link_libraries(program PUBLIC ouro_static dependencies)
add_executable(ouro src/cli/main.c)
target_link_libraries(ouro PRIVATE program site_files)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_library(program_sanitized STATIC EXCLUDE_FROM_ALL ${library_sources} ${program_sources})
target_compile_options(program_sanitized PUBLIC ${sanitizers} -O1 -g1 -UNDEBUG)
target_link_options(program_sanitized PUBLIC ${sanitizers})
target_link_libraries(program_sanitized PUBLIC dependencies)
add_executable(ouro_sanitized EXCLUDE_FROM_ALL src/cli/main.c)
target_link_libraries(ouro_sanitized PRIVATE program_sanitized site_files)
set_target_properties(ouro_sanitized PROPERTIES OUTPUT_NAME ouro RUNTIME_OUTPUT_DIRECTORY sanitized)
