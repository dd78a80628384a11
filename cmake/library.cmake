# libouro: the engine, replays, the computer players and batch stepping. It needs only libc.
include(GNUInstallDirs)
ouro_sources(library_sources engine text positions replay pilot batch threads)

add_library(ouro_objects OBJECT ${library_sources})
target_include_directories(ouro_objects PRIVATE include src)
set_target_properties(ouro_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                              C_VISIBILITY_PRESET hidden)
# Lets exported functions be inlined into each other.
target_compile_options(ouro_objects PRIVATE -fno-semantic-interposition)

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

if(SKBUILD)
  # pip is building the wheel, which holds the shared library and nothing else of C's.
  set_target_properties(ouro_shared PROPERTIES SUFFIX .so)
  install(TARGETS ouro_shared DESTINATION ouro)
else()
  # Raise SOVERSION whenever the layout of a public struct changes after a release.
  set_target_properties(ouro_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                               SOVERSION 2)
endif()
