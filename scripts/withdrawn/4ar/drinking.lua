-- The stake is paid. On 4+ the drinker wins 10 fame.
local drinking = {}

function drinking:run(use)
  if use.hero:test({ what = "drinking", need = 4, pass = "the jarl slides under the table", fail = "the jarl wins" }).passed then
    use.hero:earn(10, "The contest")
  end
end

return drinking
