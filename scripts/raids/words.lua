-- Helps to word the saga.
local words = {}

--- Joins some phrases, as in "A, B and C".
---@param phrases string[]
---@return string
function words.list(phrases)
  local last = #phrases
  return last > 1 and table.concat(phrases, ", ", 1, last - 1) .. " and " .. phrases[last] or phrases[1] or ""
end

--- Fills each {slot} of a text. It makes one pass, so that braces in a typed name stay as they are.
---@param text string
---@param slots table<string, string>
---@return string
function words.fill(text, slots)
  local parts, from, open = {}, 1, nil
  for at = 1, #text do
    local letter = text:sub(at, at)
    if letter == "{" then
      open = at
    elseif letter == "}" and open and slots[text:sub(open + 1, at - 1)] then
      parts[#parts + 1] = text:sub(from, open - 1) .. slots[text:sub(open + 1, at - 1)]
      from, open = at + 1, nil
    end
  end
  return table.concat(parts) .. text:sub(from)
end

--- Gives what a player typed a capital and a full stop, if it lacks them.
---@param text string
---@return string
function words.sentence(text)
  local first = string.format("%.1s", text) -- A whole letter, where sub would take one byte of it.
  text = first:upper() .. text:sub(#first + 1)
  for _, ending in ipairs({ ".", "!", "?", ":", '"', "'", "”", "’", "…" }) do
    if text:sub(-#ending) == ending then
      return text
    end
  end
  return text .. "."
end

return words
