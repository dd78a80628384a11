# Programs for developers, built only on request: tools, benchmarks and fuzzers.

# Builds <build>/<folder>/<name> as the target <folder>-<name>.
function(ouro_tool folder name)
  add_executable(${folder}-${name} EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${folder}-${name} PROPERTIES OUTPUT_NAME ${name}
                                                     RUNTIME_OUTPUT_DIRECTORY ${folder})
  add_dependencies(all-${folder} ${folder}-${name})
endfunction()

add_custom_target(all-tools)
ouro_glob(tool_folders tools/*)
foreach(folder ${tool_folders})
  ouro_glob(sources ${folder}/*.c)
  if(sources)
    cmake_path(GET folder FILENAME name)
    ouro_tool(tools ${name} ${sources})
    target_link_libraries(tools-${name} PRIVATE program)
  endif()
endforeach()

add_custom_target(all-bench)
ouro_glob(benchmarks bench/*.c)
foreach(file ${benchmarks})
  cmake_path(GET file STEM name)
  ouro_tool(bench ${name} ${file})
  target_link_libraries(bench-${name} PRIVATE program)
endforeach()

# libFuzzer comes with clang alone, so `make fuzz` has a build folder of its own.
if(CMAKE_C_COMPILER_ID STREQUAL Clang AND OURO_FUZZ)
  target_compile_options(program_sanitized PUBLIC -fsanitize=fuzzer-no-link)
  add_custom_target(all-fuzz)
  ouro_glob(fuzzers tests/fuzz/*.c)
  foreach(file ${fuzzers})
    cmake_path(GET file STEM name)
    ouro_tool(fuzz ${name} ${file})
    target_include_directories(fuzz-${name} PRIVATE tests)
    target_link_libraries(fuzz-${name} PRIVATE program_sanitized)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
