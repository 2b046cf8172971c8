# Everything is compiled for size, except the few files where the time goes.
target_compile_options(perceptron PUBLIC -Oz -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions -fno-rtti)
set(hot numeric/vectors numeric/kernel training/trainer training/learner training/plane_learner
        training/wide_learner training/dual_learner verdict/cloud verdict/updated_qr)
list(TRANSFORM hot REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/cpp/src/\\1.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY perceptron PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")

add_executable(engine bindings.cpp convert.cpp)
target_include_directories(engine PRIVATE ../src)
target_compile_definitions(engine PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_libraries(engine PRIVATE perceptron embind)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE
  -Os -flto -fno-rtti --no-entry -sMODULARIZE -sEXPORT_ES6 -sMINIMAL_RUNTIME -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sWASM_BIGINT -sMALLOC=emmalloc -sABORTING_MALLOC=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2GB)
