# Builds the examples against an installed Ouro or, given -DOURO_GIT_URL=..., one that it fetches.
cmake_minimum_required(VERSION 3.22)
project(ouro_examples C)

if(OURO_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(ouro GIT_REPOSITORY ${OURO_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(ouro)
else()
  find_package(ouro 0.1 REQUIRED)
endif()

foreach(example autopilot batch)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE ouro::ouro)
endforeach()
