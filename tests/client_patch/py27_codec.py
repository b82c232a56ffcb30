"""What differs between the Pythons in the codec and the texts: strings, long integers and syntax."""
import glob
import os
import unittest

import m2pets_codec as codec
import m2pets_messages as pets
import m2pets_text as text

PATCH = os.path.dirname(codec.__file__)


class OnThisPython(unittest.TestCase):
    def test_every_file_compiles(self):
        paths = glob.glob(os.path.join(PATCH, "*.py"))
        self.assertTrue(paths)
        for path in paths:
            with open(path) as source:
                compile(source.read(), path, "exec")

    def test_a_name_travels_as_utf8_and_comes_back_whole_or_not_at_all(self):
        name = b"\xc5\x9ea" if str is bytes else u"\u015ea"
        data = pets.ClientMessages.encode(pets.Request, {"serial": 300, "action": "hatch", "text": name})
        self.assertIn(b"\x03\xc5\x9ea", data)
        self.assertEqual(pets.ClientMessages.decode(data)[1]["text"], name)
        for damaged in (data[:-1], data + b"\0"):
            self.assertRaises(codec.WireError, pets.ClientMessages.decode, damaged)

    def test_integers_have_64_bits(self):
        field = codec.Integer(-2 ** 63, 2 ** 63 - 1)
        for value in (-2 ** 63, -1, 2 ** 31, 2 ** 63 - 1):
            out = bytearray()
            field.write(out, value)
            self.assertEqual(field.read(codec.Reader(bytes(out))), value)

    def test_a_long_number_is_shown_without_a_suffix(self):
        self.assertEqual(text.Translator({"unit.thousands": "."}, {}).number(2 ** 63), "9.223.372.036.854.775.808")


if __name__ == "__main__":
    unittest.main()
