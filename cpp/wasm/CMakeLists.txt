# Everything is compiled for size, except the files where the time goes. Those are vectorised by hand.
target_compile_options(perceptron PUBLIC -Oz -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions
                       -fno-rtti -fno-vectorize -fno-slp-vectorize -fno-unroll-loops)
file(GLOB_RECURSE hot CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/*.cpp)
list(FILTER hot INCLUDE REGEX "/cpp/src/(loop|rules/|models/|scan/|numeric/|.*/cloud)")
set_source_files_properties(${hot} TARGET_DIRECTORY perceptron PROPERTIES COMPILE_OPTIONS -Os)
# Compiled for size, the loop would copy each visit by a call into the browser.
list(FILTER hot INCLUDE REGEX "/cpp/src/(loop|scan/(class|coarse)_|numeric/vectors)")
set_source_files_properties(${hot} TARGET_DIRECTORY perceptron PROPERTIES COMPILE_OPTIONS -O2)

add_executable(engine bindings.cpp job.cpp values.cpp)
target_include_directories(engine PRIVATE ../src)
target_compile_definitions(engine PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_libraries(engine PRIVATE perceptron embind)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE
  -Oz -flto -fno-rtti -fno-exceptions --no-entry --emit-tsd=engine.d.ts
  # The minimal runtime takes the module's bytes and fetches nothing, so it runs from file:// and in Node.
  -sMODULARIZE -sEXPORT_ES6 -sMINIMAL_RUNTIME -sENVIRONMENT=web -sFILESYSTEM=0
  # No eval, which a strict Content Security Policy forbids.
  -sDYNAMIC_EXECUTION=0
  -sTEXTDECODER=2 -sWASM_BIGINT -sMALLOC=emmalloc -sABORTING_MALLOC=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2GB)

# The table reader's module stands alone, with no JavaScript of Emscripten's, so that it starts synchronously.
add_executable(scanner scanner_exports.cpp)
target_link_libraries(scanner PRIVATE table_scanner)
set(scanner_options -O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions -fno-rtti)
target_compile_options(table_scanner PUBLIC ${scanner_options})
set_target_properties(scanner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .wasm)
target_link_options(scanner PRIVATE ${scanner_options} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB)
