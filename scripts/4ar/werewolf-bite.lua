-- What would be a mortal wound is an ordinary one, and passes on the curse.
local bite = {}

function bite:before_hero_wounded(harm)
  if harm.fumble and harm.lasting > 0 then
    harm.lasting = 0
    if not harm.hero:has("lycanthropy") then
      game:chronicle("A werewolf bites " .. harm.hero.name .. ", and passes on its curse.")
    end
    harm.hero:grant("lycanthropy")
    harm.hero:grant("wolf-within")
  end
end

return bite
