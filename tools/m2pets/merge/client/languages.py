"""The code page in which a classic client reads each language."""
from m2pets.errors import Failure

CODE_PAGES = {language: code_page for code_page, languages in {
    "cp1250": "cz hu pl ro", "cp1251": "ru", "cp1252": "de dk en es fr it nl pt", "cp1253": "gr", "cp1254": "tr",
    "cp1256": "ar"}.items() for language in languages.split()}

_LANGUAGES_OF_LOCALES = {"ae": "ar", "br": "pt", "mx": "es"}
# Code page 1250 has the Romanian letters only with a cedilla.
_CEDILLAS = str.maketrans("șțȘȚ", "şţŞŢ")


def language_of(locale: str) -> str:
    """Of a folder under locale/."""
    return _LANGUAGES_OF_LOCALES.get(locale.lower(), locale.lower())


def in_code_page(text: str, language: str) -> bytes:
    if language not in CODE_PAGES:
        raise Failure(f"the code page of the language {language} is not known. Add it to {__file__}.")
    return text.translate(_CEDILLAS).encode(CODE_PAGES[language], "replace")
