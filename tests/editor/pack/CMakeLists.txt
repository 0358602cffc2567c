find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
flipsheet_test(pack flipsheet_test_main flipsheet_core PNG::PNG ZLIB::ZLIB)
