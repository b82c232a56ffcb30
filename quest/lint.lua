-- Runs luacheck over .quest files, each rewritten as plain Lua on the same lines.
-- From the project's folder: lua5.4 quest/lint.lua quest/*.quest

-- The rewriting leaves spaces (61x) and longer lines (631).
local LUACHECK = "luacheck - --std quest --ignore 61. 631 --formatter plain --codes --filename "
local DIALECT = {begin = "do", ["!="] = "~=", ["!"] = "not "}
local TOKENS = {
    "^%s+", "^%-%-%[%[.-%]%]", "^%-%-[^\n]*", "^%[%[.-%]%]", '^"[^"\n]*"', "^'[^'\n]*'", "^[%w_]+", "^!=", "^.",
}

-- Gives the tokens, and for each the space and comments before it.
local function split(source)
    local tokens, gaps, gap, position = {}, {}, "", 1
    while position <= #source do
        local text
        for _, pattern in ipairs(TOKENS) do
            text = text or source:match(pattern, position)
        end
        position = position + #text
        if text:find("^%s") or text:find("^%-%-") then
            gap = gap .. text
        else
            tokens[#tokens + 1], gaps[#tokens + 1], gap = DIALECT[text] or text, gap, ""
        end
    end
    return tokens, gaps
end

-- `when a or b with c do` becomes `if c then`, and without a condition `do`. So do `quest` and `state`.
local function rewrite_header(tokens, index)
    while tokens[index] and tokens[index] ~= "with" and tokens[index] ~= "do" do
        tokens[index], index = "", index + 1
    end
    if tokens[index] == "with" then
        tokens[index] = "if"
        repeat
            index = index + 1
        until tokens[index] == "do" or not tokens[index]
        tokens[index] = "then"
    end
end

local function as_lua(source)
    local tokens, gaps = split(source)
    local quest, pieces = "", {}
    for index, token in ipairs(tokens) do
        local following = tokens[index + 1] or ""
        if token == "quest" then
            quest = following
            rewrite_header(tokens, index)
            tokens[index] = "local " .. quest .. " = {} tostring(" .. quest .. ")"  -- counts as used
        elseif token == "state" or token == "when" then
            rewrite_header(tokens, index)
        elseif token == "function" and following ~= "(" then
            tokens[index + 1] = quest .. "." .. following
        elseif (token == "set_state" or token == "setstate") and (tokens[index + 2] or ""):find("^[%w_]+$") then
            tokens[index + 2] = '"' .. tokens[index + 2] .. '"'
        end
        pieces[index] = (gaps[index] or "") .. tokens[index]
    end
    return table.concat(pieces)
end

local all_clean = true
for _, path in ipairs(arg) do
    local file <close> = assert(io.open(path))
    local quoted_path = "'" .. path:gsub("'", "'\\''") .. "'"
    local luacheck = assert(io.popen(LUACHECK .. quoted_path, "w"))
    luacheck:write(as_lua(file:read("a")))
    all_clean = luacheck:close() and all_clean
end
os.exit(all_clean == true)
