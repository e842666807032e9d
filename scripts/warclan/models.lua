-- The warriors on the table, and which have fallen. A guest's are known only by the names that have been typed.
local lists = import("lists")
local sides = import("sides")
local warriors = import("warriors")

local models = {}

---@class Model
---@field id string
---@field name string

--- Returns how a warrior has fallen, or nothing.
---@param side Side
---@param model Model
---@return "killed"|"incapacitated"|nil
function models.state(side, model)
  return (lists.find(side.fallen or {}, model.id) or {}).state
end

--- Records how a warrior has fallen, or with no state that they stand again.
---@param side Side
---@param model Model
---@param state "killed"|"incapacitated"|nil
function models.set_state(side, model, state)
  side.fallen = lists.map(side.fallen or {}, function(other) return other.id ~= model.id and other end)
  side.fallen[#side.fallen + 1] = state and { id = model.id, name = model.name, state = state }
end

--- Returns why a warrior is out of the game, or nothing.
---@param side Side
---@param model Model
---@return string?
function models.dead(side, model)
  return models.state(side, model) == "killed" and model.name .. " has been killed" or nil
end

local function stranger(side)
  local number = #(side.named or {}) + 1
  while lists.find(side.named or {}, "warrior-" .. number) do
    number = number + 1
  end
  return { id = "warrior-" .. number, name = "Warrior " .. number }
end

--- Returns the warriors of a side who can be named. For a guest, the last is one not named before.
---@param side Side
---@return Model[]
function models.all(side)
  local clan = sides.clan(side)
  local all = { unpack(clan.guest and side.named or clan.warriors) }
  all[#all + 1] = clan.guest and stranger(side) or nil
  return all
end

local function ask_guest(side, question)
  local named = side.named or {}
  local known = lists.map(named, function(model)
    local note = models.state(side, model) or question.describe and question.describe(model)
    return note and model.name .. " (" .. note .. ")" or model.name
  end)
  local name = game:ask_text({
    id = "name", text = question.text, default = (question.likely or stranger(side)).name,
    notes = { "A guest's roster is on paper, so any name will do.", #known > 0 and "Named so far: " .. lists.join(known) .. "." or nil },
  })
  local model = lists.find(named, game:id(name)) or { id = game:id(name), name = name }
  local reason = question.barred(model)
  if reason then
    game:refuse(reason)
  elseif not lists.find(named, model.id) then
    table.insert(named, model)
    side.named = named
  end
  return model
end

--- Asks for a warrior of a side. `likely` is the default for a guest.
---@param side Side
---@param question {text: string, barred: (fun(model: Model): string?), describe?: (fun(model: Model): string?), likely?: Model}
---@return Model
function models.ask(side, question)
  if sides.clan(side).guest then
    return ask_guest(side, question)
  end
  return (lists.ask(models.all(side), {
    id = "warrior", text = question.text, barred = question.barred,
    describe = function(warrior)
      local note = question.describe and question.describe(warrior)
      return warriors.type_name(warrior) .. (note and ": " .. note or "")
    end,
  }))
end

--- Returns the Glory of a side's killed warriors, and that of all its warriors. Both are 0 for a guest.
---@param side Side
---@return integer, integer
function models.losses(side)
  local lost, total = 0, 0
  for _, warrior in ipairs(sides.clan(side).warriors) do
    total = total + warriors.worth(warrior)
    lost = lost + (models.dead(side, warrior) and warriors.worth(warrior) or 0)
  end
  return lost, total
end

return models
