m2pets_test(pets m2pets_test_support)
