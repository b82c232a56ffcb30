m2pets_test(common m2pets_common)
