m2pets_test(db m2pets_test_support m2pets_db)
