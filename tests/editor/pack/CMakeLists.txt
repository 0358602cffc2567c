find_package(PNG REQUIRED)
flipsheet_test(pack flipsheet_test_main flipsheet_core PNG::PNG)
