#include <wend/game/extending/extension_host.hpp>

#include <wend/world/field_binding.hpp>

namespace wend::extension {
namespace {

// Each of these three takes a table or an entity, a path such as "collider.solid", and the rest of its arguments.

/// Leaves what holds the path's last key at index 1, and that key at index 2. False where a part is absent.
bool reach_holder(lua_State* lua) {
    const std::string path(text_at(lua, 2));
    std::size_t start = 0;
    for (std::size_t dot = path.find('.'); dot != std::string::npos; dot = path.find('.', start)) {
        if (lua_getfield(lua, 1, path.substr(start, dot - start).c_str()) == LUA_TNIL)
            return false;
        lua_replace(lua, 1);
        start = dot + 1;
    }
    push_text(lua, path.substr(start));
    lua_replace(lua, 2);
    return true;
}

int get_at_path(lua_State* lua) {
    if (reach_holder(lua))
        lua_gettable(lua, 1);
    return 1;
}

int set_at_path(lua_State* lua) {
    if (!reach_holder(lua))
        fail("cannot set {}, since a part of it is nil", text_at(lua, 2));
    lua_settable(lua, 1);
    return 0;
}

int call_at_path(lua_State* lua) {
    const std::string path(text_at(lua, 2));
    if (!reach_holder(lua) || lua_getfield(lua, 1, lua_tostring(lua, 2)) == LUA_TNIL)
        fail("no function {}", path);
    lua_replace(lua, 2);
    lua_call(lua, lua_gettop(lua) - 2, 1);
    return 1;
}

/// Without an entity, the path starts among the globals.
template <lua_CFunction Action>
Value at_path(Host& host, const Entity* entity, std::string_view path, const std::vector<Value>& arguments) {
    if (entity != nullptr && !entity->alive())
        fail("{}: this entity was destroyed", path);
    Scripts& scripts = host.play.scripts;
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    const int count = static_cast<int>(arguments.size()) + 2;
    if (lua_checkstack(lua, count + LUA_MINSTACK) == 0)
        fail("{}: too many arguments", path);
    lua_pushcfunction(lua, guarded<Action>);
    if (entity != nullptr)
        scripts.handles.push(lua, Host::entity_of(*entity));
    else
        lua_pushglobaltable(lua);
    push_text(lua, path);
    for (const Value& argument : arguments)
        push_value(lua, Host::inward(argument));
    scripts.sandbox.call(count, 1);
    return host.outward(read_value(lua, -1));
}

/// Makes an Error of whatever a project's code throws.
template <class Action>
auto as_errors(const Action& action) {
    try {
        return action();
    } catch (const Error&) {
        throw;
    } catch (const std::exception& exception) {
        throw Error(exception.what());
    }
}

void require_open(const Host& host, std::string_view what) {
    if (!host.is_open)
        fail("{} can be added only within extend", what);
}

wend::Field field_in_store(detail::Store& store, const detail::Field& field) {
    const auto member = [&store, reach = field.reach](wend::Entity entity) {
        return reach(store.by_slot[entity.slot()]);
    };
    const auto get = [member](World&, wend::Entity entity) {
        return std::visit([](auto* held) { return wend::Value(*held); }, member(entity));
    };
    const auto set = [member, name = field.name, range = Range{field.least, field.most}](World&, wend::Entity entity,
                                                                                         const wend::Value& value) {
        std::visit([&]<class Type>(Type* held) { *held = Codec<Type>::read(value, name, range); }, member(entity));
    };
    const auto type = std::visit([]<class Type>(Type*) { return Codec<Type>::type(); }, field.reach(store.fresh));
    return {field.name, type, field.description, get, set};
}

} // namespace

bool Entity::alive() const {
    return Host::entity_of(*this).alive();
}

Value Entity::get(std::string_view field) const {
    return at_path<get_at_path>(*host, this, field, {});
}

void Entity::set(std::string_view field, const Value& value) const {
    at_path<set_at_path>(*host, this, field, std::vector<Value>(1, value));
}

Value Entity::call(std::string_view method, const std::vector<Value>& arguments) const {
    std::vector<Value> with_self = arguments;
    with_self.insert(with_self.begin(), Value(*this));
    return at_path<call_at_path>(*host, this, method, with_self);
}

detail::Store& detail::add_store(Host& host, std::string_view name, std::string_view description, std::any fresh,
                                 const std::vector<Field>& fields) {
    require_open(host, "a component");
    Schema& schema = host.play.scripts.schema;
    if (schema.find(name) != nullptr || schema.entity.find(name) != nullptr)
        fail("an entity has a component or field \"{}\" already", name);
    Store& store = host.stores.emplace_back(Store{host, host.play.world.entities.new_tag(), std::move(fresh)});
    ComponentType type{std::string(name), std::string(description), store.id};
    type.add = [&store, kept = host.shared_from_this()](World&, wend::Entity entity) {
        if (entity.holds(store.id))
            return;
        store.by_slot.resize(std::max<std::size_t>(store.by_slot.size(), entity.slot() + 1));
        store.by_slot[entity.slot()] = store.fresh;
        entity.add_tag(store.id);
    };
    type.changes_itself = true;
    for (const Field& field : fields)
        type.fields.push_back(field_in_store(store, field));
    schema.components.push_back(std::move(type));
    return store;
}

std::any* detail::find(Store& store, Entity entity) {
    const wend::Entity found = Host::entity_of(entity);
    return found.has(store.id) ? &store.by_slot[found.slot()] : nullptr;
}

void detail::each(Store& store, const std::function<void(Entity, std::any&)>& visit) {
    for (const wend::Entity entity : store.host.play.world.entities.with(mask_of(store.id)))
        visit(store.host.handle(entity), store.by_slot[entity.slot()]);
}

void Game::system(std::function<void()> run) {
    require_open(*host, "a system");
    host->play.systems.emplace_back([run = std::move(run), kept = host->shared_from_this()](World& world) {
        try {
            as_errors(run);
        } catch (const Error& error) {
            world.log.error(error.placed({"a C++ system"}));
        }
    });
}

void Game::function(std::string_view signature, std::string_view description,
                    std::function<Value(const std::vector<Value>&)> body) {
    require_open(*host, "a function");
    const std::string_view name = signature.substr(0, signature.find('('));
    if (name == signature || !(name.starts_with("wend.") || name.starts_with("Entity:")))
        fail("\"{}\" is no signature such as \"wend.name(x: number)\" or \"Entity:name()\"", signature);
    const int count = static_cast<int>(parse_declaration(signature, description).parameters.size()) +
                      (name.starts_with("Entity:") ? 1 : 0);
    host->play.scripts.api.function(
        signature, description, [count, body = std::move(body), kept = host->shared_from_this()](Call& call) {
            std::vector<Value> arguments;
            for (int index = 1; index <= std::max(count, lua_gettop(call.lua)); ++index)
                arguments.push_back(call.has(index) ? kept->outward(call.value(index)) : Value());
            call.give(Host::inward(as_errors([&] { return body(arguments); })));
        });
}

Value Game::get(std::string_view name) const {
    return at_path<get_at_path>(*host, nullptr, name, {});
}

void Game::set(std::string_view name, const Value& value) const {
    at_path<set_at_path>(*host, nullptr, name, std::vector<Value>(1, value));
}

Value Game::call(std::string_view name, const std::vector<Value>& arguments) const {
    return at_path<call_at_path>(*host, nullptr, name, arguments);
}

void apply(Play& play, const std::function<void(Game)>& extension) {
    const auto host = std::make_shared<Host>(play);
    as_errors([&] { extension(host->game()); });
    host->is_open = false;
}

} // namespace wend::extension
