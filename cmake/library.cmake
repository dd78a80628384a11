# libouro: the engine, replays, the computer players and batch stepping. It needs only libc.
include(GNUInstallDirs)
ouro_sources(library_sources engine text positions replay pilot batch threads)

add_library(ouro_objects OBJECT ${library_sources})
target_include_directories(ouro_objects PRIVATE include src)
set_target_properties(ouro_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                              C_VISIBILITY_PRESET hidden)
# Lets exported functions be inlined into each other.
target_compile_options(ouro_objects PRIVATE -fno-semantic-interposition)
# The champion is four times as fast once its loops over a bitboard's words are unrolled. Its smallest
# size may use newer instructions too, since champion.c asks the processor first.
ouro_sources(champion_sizes pilot/champion/sizes)
set_property(SOURCE ${champion_sizes} PROPERTY COMPILE_OPTIONS
             $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,ouro_objects>:-O3>)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_property(SOURCE src/pilot/champion/sizes/small.c APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mbmi2)
endif()

add_library(ouro_static STATIC $<TARGET_OBJECTS:ouro_objects>)
add_library(ouro_shared SHARED $<TARGET_OBJECTS:ouro_objects>)
set_target_properties(ouro_static PROPERTIES OUTPUT_NAME ouro EXPORT_NAME ouro)
set_target_properties(ouro_shared PROPERTIES OUTPUT_NAME ouro EXPORT_NAME shared)
add_library(ouro::ouro ALIAS ouro_static)
add_library(ouro::shared ALIAS ouro_shared)
foreach(library ouro_static ouro_shared)
  target_include_directories(${library} INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

# Raise SOVERSION whenever the layout of a public struct changes after a release.
set_target_properties(ouro_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 2)

# The Python package's extension, with the library inside it, for the Python whose headers are given.
function(ouro_python_extension)
  ouro_glob(sources python/native/*.c)
  add_library(python_extension MODULE ${sources})
  target_include_directories(python_extension PRIVATE src)
  target_include_directories(python_extension SYSTEM PRIVATE ${ARGN})
  target_link_libraries(python_extension PRIVATE ouro_static)
  set_target_properties(python_extension PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX .so
                                                    C_VISIBILITY_PRESET hidden)
  target_link_options(python_extension PRIVATE $<$<PLATFORM_ID:Darwin>:-undefined dynamic_lookup>)
endfunction()

if(SKBUILD)
  # pip is building the wheel, which holds the extension and nothing else of C's.
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  ouro_python_extension(${Python_INCLUDE_DIRS})
  if(SKBUILD_SABI_COMPONENT)
    set_target_properties(python_extension PROPERTIES SUFFIX .abi3.so)
  endif()
  install(TARGETS python_extension DESTINATION ouro)
endif()
