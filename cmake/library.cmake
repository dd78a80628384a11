# libouro: the engine, replays, the computer players and batch stepping. It needs only libc.
ouro_sources(library_sources engine replay pilot batch)

add_library(ouro_objects OBJECT ${library_sources})
target_include_directories(ouro_objects PRIVATE include src)
set_target_properties(ouro_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                              C_VISIBILITY_PRESET hidden)
target_compile_options(ouro_objects PRIVATE -fno-semantic-interposition)

add_library(ouro_static STATIC $<TARGET_OBJECTS:ouro_objects>)
add_library(ouro_shared SHARED EXCLUDE_FROM_ALL $<TARGET_OBJECTS:ouro_objects>)
foreach(library ouro_static ouro_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME ouro)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
