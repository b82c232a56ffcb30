"""What a stock server's LOCALE means for its clients' text."""
from typing import NamedTuple


class Locale(NamedTuple):
    code_page: str
    language: str


LOCALES = {
    "arabia": Locale("CP1256", "ar"), "brazil": Locale("CP1252", "pt"), "bulgaria": Locale("CP1251", "en"),
    "canada": Locale("CP1252", "en"), "czech": Locale("CP1250", "en"), "denmark": Locale("CP1252", "en"),
    "english": Locale("CP1252", "en"), "france": Locale("CP1252", "en"), "germany": Locale("CP1252", "de"),
    "greek": Locale("CP1253", "en"), "hungary": Locale("CP1250", "en"), "italy": Locale("CP1252", "en"),
    "korea": Locale("CP949", "en"), "mexico": Locale("CP1252", "es"), "netherlands": Locale("CP1252", "en"),
    "poland": Locale("CP1250", "pl"), "portugal": Locale("CP1252", "pt"), "romania": Locale("CP1250", "ro"),
    "russia": Locale("CP1251", "en"), "singapore": Locale("CP1252", "en"), "spain": Locale("CP1252", "es"),
    "turkey": Locale("CP1254", "tr"), "uk": Locale("CP1252", "en"), "usa": Locale("CP1252", "en"),
}
