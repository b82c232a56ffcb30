max_line_length = 120
std = "lua54"

local growthpet = {}
for line in io.lines("quest/quest_functions") do
    table.insert(growthpet, line:match("^growthpet%.(.+)$"))
end

-- For quest/lint.lua: what Lua 5.0 and 5.4 share, and a host's stock functions.
stds.quest = {
    read_globals = {
        "ipairs", "tonumber", "tostring", "type",
        math = {fields = {"ceil", "floor", "max", "min"}},
        string = {fields = {"find", "format", "gsub", "len", "lower"}},
        table = {fields = {"insert"}},
        growthpet = {fields = growthpet},
        "game", "item", "mob", "npc", "pc", "regen_in_map",
        "say", "say_item_vnum", "say_reward", "say_title", "chat", "cmdchat", "notice", "syschat",
        "input", "select", "select_table", "wait", "set_state", "setstate", "send_letter", "clear_letter",
        "timer", "loop_timer", "cleartimer", "get_global_time", "get_time", "item_name", "mob_name", "number",
    },
}
