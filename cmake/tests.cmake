# Finds the tests by folder. The target `tests` builds all that they need, and a target named after
# each test's path, with dots for slashes, builds and runs that one alone.
pkg_check_modules(cmocka IMPORTED_TARGET cmocka)
if(NOT cmocka_FOUND OR NOT EXISTS ${PROJECT_SOURCE_DIR}/tests)
  return()
endif()
enable_testing()
add_custom_target(tests)

# The slowest kinds of test come last here and start first, so that no core idles at the end.
set(slow_folders cli terminal unit server package browser webkit)

function(ouro_test file)
  cmake_parse_arguments(test "" "" "COMMAND;NEEDS" ${ARGN})
  set(command ${CMAKE_COMMAND} -E env OURO_BUILD=${PROJECT_BINARY_DIR} ${test_COMMAND})
  add_test(NAME ${file} COMMAND ${command} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  string(REGEX REPLACE "^tests/([^/]+)/.*" "\\1" folder ${file})
  list(FIND slow_folders ${folder} rank)
  math(EXPR cost "${rank} + 2")
  set_tests_properties(${file} PROPERTIES COST ${cost})
  string(REPLACE / . target ${file})
  add_custom_target(${target} ${command} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL)
  add_dependencies(${target} ${test_NEEDS})
  add_dependencies(tests ${test_NEEDS})
endfunction()

# The linters start before any test and take only the time that the tests leave.
add_test(NAME lint COMMAND nice -n 19 tools/lint.sh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(lint PROPERTIES COST 100 TIMEOUT 1800)

# Builds tests/a/b.c as <build>/tests/a/b under the sanitizers, and sets `result` to its target.
function(ouro_test_program result file)
  string(MAKE_C_IDENTIFIER ${file} target)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file STEM name)
  add_executable(${target} EXCLUDE_FROM_ALL ${file} ${ARGN})
  target_include_directories(${target} PRIVATE tests)
  target_link_libraries(${target} PRIVATE program_sanitized)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${folder})
  set(${result} ${target} PARENT_SCOPE)
endfunction()

ouro_glob(support_sources tests/support/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC tests)
target_link_libraries(test_support PUBLIC program_sanitized PkgConfig::cmocka)

ouro_glob(unit_tests tests/unit/*/*_test.c)
foreach(file ${unit_tests})
  ouro_test_program(program ${file})
  target_link_libraries(${program} PRIVATE test_support)
  if(file MATCHES "^tests/unit/server/")
    target_link_libraries(${program} PRIVATE program_sanitized site_files)
  endif()
  ouro_test(${file} COMMAND $<TARGET_FILE:${program}> NEEDS ${program})
endforeach()

# Each of these is built natively and as WebAssembly. See tests/support/parity/parity.h.
add_custom_target(parity_programs)
ouro_glob(parity_sources tests/wasm/*.c)
foreach(file ${parity_sources})
  ouro_test_program(program ${file} tests/support/parity/native.c)
  cmake_path(REPLACE_EXTENSION file .wasm OUTPUT_VARIABLE module)
  ouro_wasm_module(${PROJECT_BINARY_DIR}/${module} ${file})
  add_custom_target(${program}_wasm DEPENDS ${PROJECT_BINARY_DIR}/${module})
  add_dependencies(parity_programs ${program} ${program}_wasm)
endforeach()

# Small programs that the scripted tests of their folder run.
add_custom_target(test_programs)
ouro_glob(helpers tests/cli/*.c tests/server/*.c tests/terminal/*.c tests/browser/*.c)
foreach(file ${helpers})
  ouro_test_program(program ${file})
  add_dependencies(test_programs ${program})
endforeach()

ouro_glob(script_tests tests/*/*.test.js)
foreach(file ${script_tests})
  set(needs ouro ouro_sanitized test_programs)
  if(file MATCHES "^tests/wasm/")
    set(needs site parity_programs)
  elseif(file MATCHES "^tests/package/")
    set(needs ouro ouro_shared manual-man manual-bash manual-zsh)
  endif()
  ouro_test(${file} COMMAND ${NODE} --test-reporter=spec ${file} NEEDS ${needs})
endforeach()

# The Python package as a wheel lays it out, in <build>/python.
pkg_check_modules(python3 python3)
ouro_python_extension(${python3_INCLUDE_DIRS})
set_target_properties(python_extension PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(python
  COMMAND ${CMAKE_COMMAND} -E rm -rf python
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/python/ouro python/ouro
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:python_extension> python/ouro/)
add_dependencies(python python_extension)
ouro_glob(python_tests tests/python/test_*.py)
foreach(file ${python_tests})
  # Each has a scratch folder of its own, since runs of pytest that share one clear it up at once.
  cmake_path(GET file STEM name)
  ouro_test(${file} NEEDS python ouro
            COMMAND PYTHONPATH=${PROJECT_BINARY_DIR}/python .venv/bin/python -m pytest -q
                    --basetemp=${PROJECT_BINARY_DIR}/pytest-${name} ${file})
endforeach()
