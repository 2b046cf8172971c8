# Everything is compiled for size, except the few files where the time goes. Those are vectorised by hand.
target_compile_options(perceptron PUBLIC -Oz -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions
                       -fno-rtti -fno-vectorize -fno-slp-vectorize -fno-unroll-loops)
set(hot numeric/vectors numeric/kernel training/trainer training/primal_learner
        training/plane_learner training/coarse_scan training/dual_learner verdict/cloud)
list(TRANSFORM hot REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/cpp/src/\\1.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY perceptron PROPERTIES COMPILE_OPTIONS -Os)

add_executable(engine bindings.cpp convert.cpp parcel.cpp)
target_include_directories(engine PRIVATE ../src)
target_compile_definitions(engine PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_libraries(engine PRIVATE perceptron embind)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE
  -Oz -flto -fno-rtti -fno-exceptions --no-entry -Wl,--wrap=__getTypeName
  -sMODULARIZE -sEXPORT_ES6 -sMINIMAL_RUNTIME -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sWASM_BIGINT -sMALLOC=emmalloc -sABORTING_MALLOC=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2GB)

# These save weight by reaching into Emscripten's insides, so any other version does without them.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 3.1.58)
  set(unused ${CMAKE_CURRENT_SOURCE_DIR}/unused.js)
  set_target_properties(engine PROPERTIES LINK_DEPENDS ${unused})
  target_link_options(engine PRIVATE --js-library=${unused}
    -sBINARYEN_EXTRA_PASSES=--traps-never-happen,--low-memory-unused,--flatten,--rereloop,-Oz,-Oz,--gufa,-Oz)
endif()
