-- What Norn tells of a raid or a defence: scenes from the tables, and the passages between them.
local deck = import("deck")
local turns = import("turns")
local words = import("words")

local story = {}

local function fill(text, raid, hero)
  return words.fill(text, { enemy = raid.name, home = game.store.home and game.store.home.name or "home", hero = hero and hero.name })
end

--- Returns a line of a [passage.ID], or nothing if a player is the Skald. With `forget`, it leaves the store alone.
---@param id string
---@param raid Venture
---@param forget? boolean
---@return string?
function story.passage(id, raid, forget)
  if turns.alone() then
    local lines = game:entry("passage", id).lines or {}
    local line = forget and game:pick(lines) or deck.deal("passage-" .. id, lines)
    return line and fill(line, raid)
  end
end

--- Writes those of some sentences that are given as one paragraph of the chronicle.
---@param ... string?
function story.tell(...)
  local given = {}
  for i = 1, select("#", ...) do
    given[#given + 1] = (select(i, ...)) or nil
  end
  if #given > 0 then
    game:chronicle(table.concat(given, " "))
  end
end

--- Deals a scene for the next roll, or nothing if the skill has none.
---@param skill table
---@return table?
function story.deal(skill)
  local raid, usual, outward = game.store.raid, {}, {}
  for _, scene in ipairs(game:entries("scene")) do
    if scene.skill == skill.id and (scene.defending or false) == raid.defending then
      table.insert(scene.outward and outward or usual, scene)
    end
  end
  if #raid.rolls == 0 and #outward > 0 then
    return deck.deal("outward-" .. skill.id, outward)
  end
  return deck.deal((raid.defending and "defence-" or "raid-") .. skill.id, usual)
end

--- Tells a scene up to its roll. A raid that does not open at sea is first brought ashore.
---@param scene table?
---@param keeper string? A keeper's part in it.
function story.set(scene, keeper)
  local raid = game.store.raid
  if scene and not scene.outward and not raid.defending and #raid.rolls == 0 then
    story.tell(story.passage("landfall", raid))
  end
  story.tell(keeper)
  story.tell(scene and scene.text and fill(scene.text, raid))
end

--- Returns what a hero did with a skill, in a sentence that suits any scene.
---@param skill table
---@param hero Raider
---@param passed boolean
---@return string
function story.deed(skill, hero, passed)
  local deed = passed and (skill.well or "does well at " .. skill.name) or skill.badly or "does badly at " .. skill.name
  return hero.name .. " " .. deed .. "."
end

--- Tells what came of the roll just made, and remarks on a narrow margin or a streak of three.
---@param scene table?
---@param skill table
---@param hero Raider
function story.resolve(scene, skill, hero)
  local raid = game.store.raid
  local roll = raid.rolls[#raid.rolls]
  local passed, remark = roll.margin >= 0, nil
  if roll.worth == 0 then
    remark = story.passage(passed and "narrow-pass" or "narrow-failure", raid)
  elseif math.abs(raid.streak) == 3 then
    remark = story.passage(passed and "good-run" or "bad-run", raid)
  end
  story.tell(scene and fill(passed and scene.pass or scene.fail, raid, hero) or story.deed(skill, hero, passed), remark)
end

return story
