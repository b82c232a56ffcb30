"""The patch's languages, and the code page in which a classic client reads each."""

CODE_PAGES = {"en": "cp1252", "de": "cp1252", "es": "cp1252", "pt": "cp1252", "pl": "cp1250", "ro": "cp1250",
              "tr": "cp1254", "ar": "cp1256"}

_LANGUAGES_OF_LOCALES = {"ae": "ar", "br": "pt", "mx": "es"}
# Code page 1250 has the Romanian letters only with a cedilla.
_CEDILLAS = str.maketrans("șțȘȚ", "şţŞŢ")


def language_of(locale: str) -> str:
    """Of a folder under locale/. English stands in for a language that the patch lacks."""
    language = _LANGUAGES_OF_LOCALES.get(locale.lower(), locale.lower())
    return language if language in CODE_PAGES else "en"


def in_code_page(text: str, language: str) -> bytes:
    return text.translate(_CEDILLAS).encode(CODE_PAGES[language], "replace")
